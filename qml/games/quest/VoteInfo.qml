// Quest for a room that votes, for the shared pages.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

QuestInfo {
    mode: "vote"
    title: qsTr("Quest for the room")
    tagline: qsTr("One adventurer, and everyone has a say")
    lobby: "games/quest/VoteLobby"
    page: "games/quest/VotePage"
    stopText: qsTr("End the story now")
    hasBoards: false
    rules: [
        qsTr("Read the story together, and vote on your phone for what to do next. The choice with the most votes wins."),
        qsTr("In a tie, the host decides or draws lots. Choices with dice show their chance.")
    ]
}
