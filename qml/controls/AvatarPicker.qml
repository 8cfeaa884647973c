// A grid of avatars of which one is chosen.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

GridLayout {
    id: picker

    property string avatar
    // The width to fill. The grid's own follows from it.
    property real room: Theme.dp(300)
    property var choices: Profiles.avatars

    signal chosen(string avatar)

    columns: Math.ceil(choices.length / Math.ceil(choices.length / Math.max(1, Math.floor(room / Theme.target))))
    columnSpacing: 0
    rowSpacing: 0

    Repeat {
        model: picker.choices

        Pressable {
            id: option

            required property string modelData

            text: modelData.replace(/-face$/, "").replace(/-/g, " ")
            Layout.fillWidth: true
            Accessible.role: Accessible.RadioButton
            Accessible.checked: modelData === picker.avatar
            onClicked: picker.chosen(modelData)

            background: Rectangle {
                visible: option.modelData === picker.avatar
                radius: Theme.radius
                color: Theme.gold
                border.color: Theme.ink
                border.width: Theme.dp(2)
            }

            Art {
                anchors.centerIn: parent
                name: "emoji/" + option.modelData
                size: Theme.dp(36)
            }
        }
    }
}
