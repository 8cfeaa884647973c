// Finds games for the shared pages. Main.qml fills it from Catalogue.qml.
pragma Singleton
pragma ComponentBehavior: Bound

import QtQuick

QtObject {
    // A singleton that made the entries itself would import its own module in a circle.
    property list<GameInfo> all
    // Ways for a whole room to play one of those, with pages of their own.
    property list<GameInfo> dropIns

    // Below, `var` is a GameInfo or null. With several engines in a process, as in the tests, Qt 6.11
    // would hold a result against another engine's type, and turn it to null.

    // -1 if there is none.
    function indexOf(gameId: string): int {
        for (let index = 0; index < all.length; ++index) {
            if (all[index].gameId === gameId)
                return index;
        }
        return -1;
    }

    // The game that plays a kind of pack.
    function forPacks(kind: string): var {
        return Array.from(all).find(game => game.packKind === kind) ?? null;
    }

    function findDropIn(gameId: string): var {
        return Array.from(dropIns).find(game => game.gameId === gameId) ?? null;
    }

    // The one whose page shows a match on this board.
    function forBoard(board: string): var {
        const [gameId, mode] = board.split("/");
        return findDropIn(gameId)?.roomMode === mode ? findDropIn(gameId) : find(gameId);
    }

    function find(gameId: string): var {
        return all[indexOf(gameId)] ?? null;
    }
}
