// A game on the home page, with where the player stands in it.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Tile {
    id: tile

    status: {
        if (summary.openMatch)
            return qsTr("Continue: %1").arg(game.boardName(summary.board));
        if (!summary.board)
            return game.tagline;
        if (game.ranking === "total")
            return Format.played(summary.won, summary.played);
        if (summary.bestTime >= 0 && !Preferences.untimed)
            return Format.fill(qsTr("%1 · best time %2"), [game.boardName(summary.board), Format.time(summary.bestTime)]);
        return summary.bestScore > 0 ? qsTr("Best score %1").arg(Format.number(summary.bestScore)) : game.tagline;
    }
    onClicked: Nav.open(game.lobby, {})

    GameSummary {
        id: summary

        game: tile.game.gameId
    }
}
