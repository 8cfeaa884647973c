// Tic-tac-toe as a knock-out, for the shared pages.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

TicTacToeInfo {
    mode: "knockout"
    title: qsTr("Tic-tac-toe knock-out")
    tagline: qsTr("The whole room plays, until one is left")
    lobby: "games/tictactoe/TicTacToeKnockoutLobby"
    page: "games/tictactoe/TicTacToeKnockoutPage"
    hasBoards: false
    rules: [
        qsTr("Everyone is paired with someone, and the winners go on to the next round. If the numbers are uneven, some start with no opponent."),
        qsTr("You have 30 seconds for each move. Those who are out watch the final."),
        qsTr("A draw is played again, and the other player starts. After a second draw, the one who took less time to move goes through.")
    ]
}
