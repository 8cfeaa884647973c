// The games, in the order of the home page.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

QtObject {
    readonly property list<GameInfo> games: [
        MemoryInfo {},
        ChinInfo {},
        QuestInfo {},
        RpsInfo {},
        TicTacToeInfo {}
    ]

    readonly property list<GameInfo> dropIns: [
        RaceInfo {}
    ]

    Component.onCompleted: {
        Games.all = games;
        Games.dropIns = dropIns;
    }
}
