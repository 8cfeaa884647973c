// The Quiz for a whole room, for the shared pages.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

QuizInfo {
    mode: "room"
    title: qsTr("Quiz for the room")
    tagline: qsTr("Up to 250 players answer on their phones")
    lobby: "games/quiz/QuizRoomLobby"
    page: "games/quiz/QuizRoomPage"
    stopText: qsTr("End the quiz now")
    stopQuestion: qsTr("End the quiz with the scores as they stand?")
    hasBoards: false
    rules: [
        qsTr("You get one try at each question. A right answer scores 500, and up to 500 more for speed."),
        qsTr("When you type, spelling counts. Capitals do not, and accents count only where they make another word."),
        qsTr("Anyone who comes late joins at the next round.")
    ]
}
