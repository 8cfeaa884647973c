// A game on the home page, with where the player stands in it.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Pressable {
    id: tile

    required property GameInfo game
    // The picture is then beside the words, not above them.
    property bool listed: false
    readonly property int inset: Theme.dp(Theme.compact ? 12 : 22)
    readonly property string status: {
        if (summary.openMatch)
            return qsTr("Continue: %1").arg(game.boardName(summary.board));
        if (!summary.board)
            return game.tagline;
        if (game.ranking === "total")
            return Format.tally(summary.won, summary.drawn, summary.lost);
        if (summary.bestTime >= 0)
            return Format.fill(qsTr("%1 · best time %2"), [game.boardName(summary.board), Format.time(summary.bestTime)]);
        return summary.bestScore >= 0 ? qsTr("Best score %1").arg(Format.number(summary.bestScore)) : game.tagline;
    }

    text: game.title + ". " + status
    implicitHeight: Theme.largePrint ? words.implicitHeight + (listed ? 2 * inset : Theme.dp(110)) : Theme.target
    radius: Theme.dp(Theme.compact ? 18 : 24)
    onClicked: Nav.open(game.lobby, {})

    Slab {
        anchors.fill: parent
        color: tile.game.color
        radius: tile.radius
        edge: Theme.dp(Theme.compact ? 5 : 7)
        sunk: tile.down

        Item {
            visible: !Theme.cramped
            x: tile.inset
            y: tile.listed ? Theme.dp(8) : tile.inset * 0.8
            width: tile.listed ? parent.width * 0.36 : parent.width - 2 * x
            height: (tile.listed ? parent.height - y : words.y - Theme.dp(4)) - y
            scale: tile.hovered ? 1.04 : 1

            Behavior on scale {
                NumberAnimation { duration: Theme.smooth; easing.type: Easing.OutBack }
            }

            Loader {
                anchors.fill: parent
                source: tile.game.art
            }
        }

        Column {
            id: words

            x: tile.listed && !Theme.cramped ? parent.width * 0.36 + 2 * tile.inset : tile.inset
            y: tile.listed ? (parent.height - height) / 2 : parent.height - height - tile.inset * 0.7
            width: parent.width - x - tile.inset

            Label {
                width: parent.width
                height: contentHeight
                text: tile.game.title
                heavy: true
                wraps: Theme.largePrint
                color: Theme.ink
                font.pixelSize: Theme.sp(Theme.low ? 17 : Theme.narrow ? 19 : 25)
                Accessible.ignored: true
            }

            Paragraph {
                width: parent.width
                text: tile.status
                color: Theme.ink
                font.pixelSize: Theme.sp(Theme.compact ? 13 : 15)
                lineHeight: 0.9
                Accessible.ignored: true
            }
        }
    }

    GameSummary {
        id: summary

        game: tile.game.gameId
    }
}
