// Choose how a room plays the Quiz.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

QuizLobby {
    game: Games.forMode("quiz", "room")
}
