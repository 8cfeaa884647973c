// The first three places, which rise one after the other. Those who are level share a step.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

RowLayout {
    id: podium

    required property Verdict verdict
    property bool risen: false
    // The height of the top step.
    property int size: Theme.dp(Theme.compact ? 64 : 120)

    spacing: Theme.dp(6)
    Component.onCompleted: risen = true

    Repeat {
        model: podium.verdict.podium

        ColumnLayout {
            id: step

            required property int place
            required property var seats
            // A step is wider for each who stands on it, up to a point.
            readonly property int across: Math.min(seats.length, 3)
            readonly property int mostShown: 6
            property real rise: podium.risen ? 1 : 0

            spacing: 0
            opacity: Math.min(1, rise * 2)
            transform: Translate { y: (1 - step.rise) * podium.size / 2 }
            Layout.preferredWidth: podium.size * (0.8 + 0.8 * across)
            Layout.maximumWidth: Layout.preferredWidth
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignBottom
            Accessible.role: Accessible.StaticText
            Accessible.name: Format.fill(qsTr("Place %1: %2"), [place, podium.verdict.listOf(Array.from(seats).map(seat => podium.verdict.names[seat] ?? ""))])

            Behavior on rise {
                SequentialAnimation {
                    PauseAnimation { duration: Theme.ms(500 * (3 - step.place)) }
                    NumberAnimation { duration: Theme.slow; easing.type: Easing.OutBack }
                }
            }

            GridLayout {
                columns: step.across
                columnSpacing: Theme.dp(4)
                rowSpacing: 0
                Layout.bottomMargin: Theme.dp(4)

                Repeat {
                    model: Array.from(step.seats).slice(0, step.mostShown)

                    ColumnLayout {
                        id: winner

                        required property int modelData

                        spacing: 0
                        Layout.preferredWidth: 1

                        Art {
                            name: "emoji/" + (podium.verdict.session.avatars[winner.modelData] ?? "robot")
                            size: Math.round(podium.size * (step.seats.length > 2 ? 0.4 : step.place === 1 ? 0.72 : 0.56))
                            Layout.alignment: Qt.AlignHCenter
                        }

                        Label {
                            text: podium.verdict.names[winner.modelData] ?? ""
                            heavy: true
                            font.pixelSize: Theme.compact ? Theme.bodyText : Theme.largeText
                            horizontalAlignment: Text.AlignHCenter
                            Layout.fillWidth: true
                            Accessible.ignored: true
                        }
                    }
                }
            }

            Label {
                visible: step.seats.length > step.mostShown
                text: qsTr("and %1 more").arg(step.seats.length - step.mostShown)
                horizontalAlignment: Text.AlignHCenter
                Layout.fillWidth: true
                Accessible.ignored: true
            }

            Slab {
                color: [Theme.gold, Theme.sky, Theme.peach][step.place - 1]
                radius: Theme.dp(12)
                Layout.fillWidth: true
                Layout.preferredHeight: podium.size * (1.2 - 0.2 * step.place)

                Label {
                    anchors.centerIn: parent
                    text: step.place
                    heavy: true
                    color: Theme.ink
                    font.pixelSize: podium.size * 0.36
                    Accessible.ignored: true
                }
            }
        }
    }
}
