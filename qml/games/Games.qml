// Finds games for the shared pages. Main.qml fills it from Catalogue.qml.
pragma Singleton
pragma ComponentBehavior: Bound

import QtQuick
import Parlour.Models

QtObject {
    // A singleton that made the entries itself would import its own module in a circle.
    property list<GameInfo> entries
    // One for each game, in the catalogue's order.
    readonly property var all: Array.from(entries).filter(game => !game.mode).sort((one, other) => one.order - other.order)

    // Below, `var` is a GameInfo or null. With several engines in a process, as in the tests, Qt 6.11
    // would hold a result against another engine's type, and turn it to null.

    function find(gameId: string): var {
        return all.find(game => game.gameId === gameId) ?? null;
    }

    // The mode's own, if it has one.
    function forMode(gameId: string, mode: string): var {
        return Array.from(entries).find(game => game.gameId === gameId && game.mode === mode) ?? find(gameId);
    }

    // The one whose page shows a match on this board.
    function forBoard(board: string): var {
        const [gameId, mode, rest] = board.split("/");
        return forMode(gameId, rest ? mode : "");
    }

    // The one with which a room plays the game, or null.
    function forRoom(gameId: string): var {
        return Array.from(entries).find(game => game.gameId === gameId && game.mode) ?? (find(gameId)?.mostPlayers > 1 ? find(gameId) : null);
    }

    // The usual game for a kind of pack.
    function forPacks(kind: string): var {
        return find(PackKinds.games(kind)[0]);
    }
}
