// The Quiz in a room, for a player or for the big screen.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

QuizPage {
    game: Games.forMode("quiz", "room")
}
