// The room's teams, to pick one of.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

GridLayout {
    id: picker

    property int current: -1

    signal picked(int team)

    columns: Theme.cramped ? 1 : 2
    columnSpacing: Theme.dp(6)
    rowSpacing: Theme.dp(6)

    Repeat {
        model: RoomRules.teams

        ListRow {
            required property int index

            text: RoomRules.teamName(index)
            art: "emoji/" + RoomRules.teamAvatar(index)
            marked: index === picker.current
            symbol: marked ? "check" : ""
            Layout.preferredWidth: 1
            Accessible.role: Accessible.RadioButton
            Accessible.checked: marked
            onClicked: picker.picked(index)
        }
    }
}
