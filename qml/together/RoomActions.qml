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
        visible: CurrentRoom.choosesGames
        text: qsTr("Another game")
        onClicked: actions.gameWanted()
    }

    Action {
        visible: CurrentRoom.choosesGames && CurrentRoom.canFill
        text: qsTr("Fill with bots")
        onClicked: CurrentRoom.fillWithBots()
    }

    Action {
        visible: CurrentRoom.choosesGames && CurrentRoom.playing
        text: actions.game.stopText
        onClicked: actions.stopWanted()
    }

    Action {
        visible: CurrentRoom.choosesGames && !CurrentRoom.playing && (CurrentRoom.dropIn || CurrentRoom.canStart)
        enabled: CurrentRoom.canStart
        text: CurrentRoom.dropIn ? qsTr("Start") : qsTr("Start now")
        color: actions.game.color
        focus: visible
        onClicked: CurrentRoom.start()
    }

    Action {
        visible: CurrentRoom.seated && !CurrentRoom.ready && !CurrentRoom.playing && !CurrentRoom.dropIn && !(CurrentRoom.choosesGames && CurrentRoom.canStart)
        text: qsTr("Ready")
        color: actions.game.color
        focus: visible
        onClicked: CurrentRoom.rematch()
    }

    Action {
        visible: CurrentRoom.playing || (CurrentRoom.dropIn && CurrentRoom.matchGame === CurrentRoom.game && CurrentRoom.matchMode === CurrentRoom.mode)
        text: CurrentRoom.playing ? qsTr("To the game") : qsTr("Results")
        color: CurrentRoom.playing ? actions.game.color : Theme.raised
        focus: CurrentRoom.playing
        onClicked: Nav.toMatch()
    }

    component Action: Button {
        large: !Theme.compact
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }
}
