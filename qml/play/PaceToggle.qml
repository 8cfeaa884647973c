// Whether a game for the whole room waits for its host.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Toggle {
    text: qsTr("Wait for me to press Next")
    detail: on ? qsTr("There is time to talk") : qsTr("The game moves on by itself")
    on: RoomRules.paced
    onSwitched: on => RoomRules.paced = on
}
