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
        visible: Room.owner && !Room.playing
        text: qsTr("Another game")
        onClicked: actions.gameWanted()
    }

    Action {
        visible: Room.owner && Room.freeSeats > 0 && actions.game.bots.length > 0
        text: qsTr("Fill with bots")
        onClicked: Room.fillWithBots()
    }

    Action {
        visible: Room.owner && Room.dropIn
        enabled: Room.playing || Room.takenSeats > 0
        text: Room.playing ? qsTr("End the race now") : qsTr("Start")
        color: Room.playing ? Theme.raised : actions.game.color
        focus: visible && !Room.playing
        onClicked: Room.playing ? actions.stopWanted() : Room.start()
    }

    Action {
        visible: Room.seated && !Room.ready && !Room.playing && !Room.dropIn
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
