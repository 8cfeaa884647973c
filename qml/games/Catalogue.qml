// Each game's words and pages. The catalogue in models/games decides their order.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

QtObject {
    readonly property list<GameInfo> entries: [
        ChinInfo {},
        MemoryInfo {},
        QuestInfo {},
        QuizInfo {},
        QuizRoomInfo {},
        RaceInfo {},
        RpsInfo {},
        TicTacToeInfo {}
    ]

    Component.onCompleted: Games.entries = entries
}
