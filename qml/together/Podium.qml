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
            required property var names
            required property var avatars
            required property var members
            // A step is wider for each who stands on it, up to a point.
            readonly property int across: Math.min(names.length, 3)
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
            Accessible.name: Format.fill(qsTr("Place %1: %2"), [place, podium.verdict.listOf(names)])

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
                    model: Math.min(step.names.length, step.mostShown)

                    NameButton {
                        id: winner

                        required property int index

                        name: step.names[index] ?? ""
                        member: step.members[index] ?? 0
                        Layout.fillWidth: true
                        Layout.preferredWidth: 1

                        contentItem: ColumnLayout {
                            spacing: 0

                            Art {
                                name: "emoji/" + (step.avatars[winner.index] ?? "robot")
                                size: Math.round(Math.min(podium.size, Theme.dp(170)) * (step.names.length > 2 ? 0.4 : step.place === 1 ? 0.72 : 0.56))
                                Layout.alignment: Qt.AlignHCenter
                            }

                            Label {
                                text: winner.name
                                heavy: true
                                font.pixelSize: Theme.compact ? Theme.bodyText : Theme.largeText
                                horizontalAlignment: Text.AlignHCenter
                                Layout.fillWidth: true
                                Accessible.ignored: true
                            }
                        }
                    }
                }
            }

            Label {
                visible: step.names.length > step.mostShown
                text: qsTr("and %1 more").arg(step.names.length - step.mostShown)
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
