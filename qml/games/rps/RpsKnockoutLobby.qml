// Choose how to play a knock-out of Rock Paper Scissors.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

KnockoutLobby {
    game: Games.forMode("rps", "knockout")
    option: "bestOf"
    ways: Array.of(1, 3, 5).map(value => ({ value, text: game.modeNames[value] }))
    usual: 3
}
