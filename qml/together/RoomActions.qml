// What can be done next in a room.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Line {
    id: actions

    required property GameInfo game

    signal gameWanted
    signal stopWanted

    Layout.fillHeight: false

    Action {
        visible: Room.owner
        text: qsTr("Another game")
        onClicked: actions.gameWanted()
    }

    Action {
        visible: Room.owner && Room.canFill
        text: qsTr("Fill with bots")
        onClicked: Room.fillWithBots()
    }

    Action {
        visible: Room.owner && Room.playing
        text: Room.dropIn ? qsTr("End the race now") : qsTr("End the game")
        onClicked: actions.stopWanted()
    }

    Action {
        visible: Room.owner && !Room.playing && (Room.dropIn || Room.canStart)
        enabled: Room.canStart
        text: Room.dropIn ? qsTr("Start") : qsTr("Start now")
        color: actions.game.color
        focus: visible
        onClicked: Room.start()
    }

    Action {
        visible: Room.seated && !Room.ready && !Room.playing && !Room.dropIn && !(Room.owner && Room.canStart)
        text: qsTr("Ready")
        color: actions.game.color
        focus: visible
        onClicked: Room.rematch()
    }

    Action {
        visible: Room.playing || (Room.dropIn && Games.forBoard(Room.matchBoard) === actions.game)
        text: Room.playing ? qsTr("To the game") : qsTr("Results")
        color: Room.playing ? actions.game.color : Theme.raised
        focus: Room.playing
        onClicked: Nav.toMatch()
    }

    component Action: Button {
        large: !Theme.compact
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }
}
