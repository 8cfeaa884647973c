// A knock-out's last rounds as a tree, or a round that is too large for one as a grid.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

PageScroll {
    id: bracket

    required property KnockoutModel model
    property color accent
    readonly property bool tree: model.columns > 0
    readonly property int columns: tree ? model.columns : Math.max(1, Math.floor(width / Theme.room(180)))
    readonly property int rows: tree ? Math.pow(2, columns - 1) : Math.max(1, Math.ceil(model.pairings.count / columns))
    readonly property int gap: Theme.dp(tree ? 22 : 8)
    readonly property real cardWidth: (width + gap) / columns - gap
    readonly property real cardHeight: Math.min(Theme.room(84), contentHeight / rows - Theme.dp(6))

    leastHeight: rows * Theme.room(52)

    Repeat {
        model: bracket.model.pairings

        PairingCard {
            id: card

            required property int column
            required property int place
            readonly property real pitch: bracket.contentHeight / bracket.rows * (bracket.tree ? Math.pow(2, column) : 1)

            x: (bracket.tree ? column : place % bracket.columns) * (width + bracket.gap)
            y: Math.round(((bracket.tree ? place : Math.floor(place / bracket.columns)) + 0.5) * pitch - height / 2)
            width: bracket.cardWidth
            height: bracket.cardHeight
            accent: bracket.accent

            // The line to the next round.
            Item {
                id: elbow

                readonly property real drop: (card.place % 2 === 0 ? 1 : -1) * card.pitch / 2
                readonly property int stroke: Theme.dp(2)

                x: card.width
                y: card.height / 2
                visible: bracket.tree && card.column < bracket.columns - 1

                Rectangle { width: bracket.gap / 2; height: elbow.stroke; color: Theme.raised }
                Rectangle { x: bracket.gap / 2; y: Math.min(0, elbow.drop); width: elbow.stroke; height: Math.abs(elbow.drop) + elbow.stroke; color: Theme.raised }
                Rectangle { x: bracket.gap / 2; y: elbow.drop; width: bracket.gap / 2; height: elbow.stroke; color: Theme.raised }
            }
        }
    }
}
