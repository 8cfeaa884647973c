// Rock Paper Scissors as a knock-out, for the shared pages.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

RpsInfo {
    mode: "knockout"
    title: qsTr("Rock Paper Scissors knock-out")
    tagline: qsTr("The whole room plays, until one is left")
    lobby: "games/rps/RpsKnockoutLobby"
    page: "games/rps/RpsKnockoutPage"
    hasBoards: false
    rules: [
        qsTr("Everyone is paired with someone, and the winners go on to the next round. If the numbers are uneven, some start with no opponent."),
        qsTr("You have 30 seconds for each move. Those who are out watch the final."),
        qsTr("Rock smashes scissors, scissors cut paper, and paper covers rock. A tie is thrown again.")
    ]
}
