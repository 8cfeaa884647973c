// The people in a team, or for -1 those in none, for the big screen.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Flow {
    id: cloud

    required property int team
    // The fewer there are, the larger their names.
    readonly property int crowd: CurrentRoom.takenSeats * (RoomRules.teams > 0 ? 1.5 : 1)
    readonly property int size: Theme.sp(Theme.compact || crowd > 24 ? 15 : crowd > 12 ? 20 : RoomRules.teams > 0 ? 22 : 28)

    spacing: Theme.dp(6)
    Layout.fillWidth: true
    Layout.preferredWidth: 1

    Repeat {
        model: RoomRules.placesIn(cloud.team)

        NameTag {
            required member
            required property int seat
            required property bool away

            opacity: away ? 0.5 : 1
            color: seat >= 0 ? Theme.paper : Theme.well
            size: cloud.size
        }
    }
}
