// Finds games for the shared pages. Main.qml fills it from Catalogue.qml.
pragma Singleton
pragma ComponentBehavior: Bound

import QtQuick

QtObject {
    // A singleton that made the entries itself would import its own module in a circle.
    property list<GameInfo> all

    // -1 if there is none.
    function indexOf(gameId: string): int {
        for (let index = 0; index < all.length; ++index) {
            if (all[index].gameId === gameId)
                return index;
        }
        return -1;
    }

    // The game that plays a kind of pack.
    function forPacks(kind: string): GameInfo {
        return Array.from(all).find(game => game.packKind === kind) ?? null;
    }

    function find(gameId: string): GameInfo {
        return all[indexOf(gameId)] ?? null;
    }
}
