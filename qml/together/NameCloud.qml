// The people in a team, or for -1 those in none, for the big screen.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Flow {
    id: cloud

    required property int team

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
            size: Theme.sp(Theme.compact || CurrentRoom.takenSeats > 16 || RoomRules.teams > 0 ? 15 : 22)
        }
    }
}
