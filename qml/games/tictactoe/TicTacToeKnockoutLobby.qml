// Choose how to play a knock-out of Tic-tac-toe.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

KnockoutLobby {
    game: Games.forMode("tictactoe", "knockout")
    option: "ultimate"
    ways: [{ value: false, text: game.modeNames.classic }, { value: true, text: game.modeNames.ultimate }]
    usual: false
}
