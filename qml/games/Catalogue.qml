// Each game's words and pages. The catalogue in models/games decides their order.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

QtObject {
    readonly property list<GameInfo> entries: [
        ChinInfo {},
        EveryoneInfo {},
        MemoryInfo {},
        QuestInfo {},
        QuizInfo {},
        QuizRoomInfo {},
        RaceInfo {},
        RpsInfo {},
        RpsKnockoutInfo {},
        TicTacToeInfo {},
        TicTacToeKnockoutInfo {},
        VoteInfo {}
    ]

    Component.onCompleted: Games.entries = entries
}
