// A knock-out of Tic-tac-toe.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

KnockoutPage {
    id: page

    readonly property string mark: noughts.seatMarks[noughts.turn] ?? ""

    game: Games.forMode("tictactoe", "knockout")
    explained: ["taken", "not-your-turn", "wrong-board"]
    prompt: bout.ownSeats[0] === noughts.turn ? qsTr("Your turn (%1)").arg(mark)
                                              : Format.fill(qsTr("%1’s turn (%2)"), [bout.names[noughts.turn] ?? "", mark])
    sideFigures: Array.from(noughts.seatMarks)
    activeSide: noughts.turn

    TicTacToeModel {
        id: noughts

        session: page.bout
        onPlaced: {
            Announcer.say(marks.charAt(lastCell).toUpperCase() + ": " + Format.square(lastCell, ultimate));
            Sounds.play("mark");
        }
    }

    boutTable: TicTacToeTable {
        anchors.fill: parent
        model: noughts
    }
}
