// The first three places, which rise one after the other.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

RowLayout {
    id: podium

    required property Session session
    // By seat.
    property var names: session.names
    property bool risen: false
    // The height of the top step.
    property int size: Theme.dp(Theme.compact ? 64 : 120)
    readonly property var best: Array.from(session.places).map((place, seat) => ({ place, seat }))
                                     .sort((one, other) => one.place - other.place || one.seat - other.seat)

    spacing: Theme.dp(6)
    Component.onCompleted: risen = true

    Repeat {
        model: Array.of(podium.best[1], podium.best[0], podium.best[2]).filter(entry => entry)

        ColumnLayout {
            id: step

            required property var modelData
            readonly property int place: Math.min(modelData.place, 3)
            property real rise: podium.risen ? 1 : 0

            spacing: 0
            opacity: Math.min(1, rise * 2)
            transform: Translate { y: (1 - step.rise) * podium.size / 2 }
            Layout.preferredWidth: 1
            Layout.maximumWidth: podium.size * 1.6
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignBottom
            Accessible.role: Accessible.StaticText
            Accessible.name: Format.fill(qsTr("Place %1: %2"), [modelData.place, name.text])

            Behavior on rise {
                SequentialAnimation {
                    PauseAnimation { duration: Theme.ms(500 * (3 - step.place)) }
                    NumberAnimation { duration: Theme.slow; easing.type: Easing.OutBack }
                }
            }

            Art {
                name: "emoji/" + (podium.session.avatars[step.modelData.seat] ?? "robot")
                size: Math.round(podium.size * (step.place === 1 ? 0.72 : 0.56))
                Layout.alignment: Qt.AlignHCenter
            }

            Label {
                id: name

                text: podium.names[step.modelData.seat] ?? ""
                heavy: true
                font.pixelSize: Theme.compact ? Theme.bodyText : Theme.largeText
                horizontalAlignment: Text.AlignHCenter
                Layout.fillWidth: true
                Layout.bottomMargin: Theme.dp(4)
                Accessible.ignored: true
            }

            Slab {
                color: [Theme.gold, Theme.sky, Theme.peach][step.place - 1]
                radius: Theme.dp(12)
                Layout.fillWidth: true
                Layout.preferredHeight: podium.size * (1.2 - 0.2 * step.place)

                Label {
                    anchors.centerIn: parent
                    text: step.modelData.place
                    heavy: true
                    color: Theme.ink
                    font.pixelSize: podium.size * 0.36
                    Accessible.ignored: true
                }
            }
        }
    }
}
