// Rock, paper and scissors, to choose from.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

GridLayout {
    id: buttons

    // The keys that do the same, in order.
    property string keys

    signal thrown(string hand)

    columns: Theme.low ? 1 : 3
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap

    Repeat {
        model: [{ hand: "rock", name: qsTr("Rock") }, { hand: "paper", name: qsTr("Paper") },
                { hand: "scissors", name: qsTr("Scissors") }]

        Pressable {
            id: button

            required property int index
            required property var modelData

            text: modelData.name
            Layout.fillWidth: true
            Layout.fillHeight: true
            // The focus would tell the next player what was thrown, so it always starts again.
            onVisibleChanged: focus = visible && index === 0
            onEnabledChanged: focus = enabled && visible && index === 0
            focus: index === 0
            onClicked: buttons.thrown(modelData.hand)

            Slab {
                anchors.fill: parent
                color: Theme.paper
                sunk: button.down
                opacity: button.enabled ? 1 : 0.4

                Hand {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: Theme.dp(8)
                    size: Math.max(0, parent.height - label.height - Theme.dp(14))
                    hand: button.modelData.hand
                }

                Label {
                    id: label

                    x: Theme.dp(4)
                    width: parent.width - 2 * x
                    horizontalAlignment: Text.AlignHCenter
                    y: parent.height - height - Theme.dp(4)
                    text: button.text
                    heavy: true
                    color: Theme.ink
                    Accessible.ignored: true
                }

                Label {
                    x: Theme.dp(12)
                    y: Theme.dp(8)
                    visible: !Theme.compact && !Kiosk.active
                    text: buttons.keys.charAt(button.index)
                    color: Theme.inkSoft
                    Accessible.ignored: true
                }
            }
        }
    }
}
