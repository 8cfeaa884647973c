// A tile for each game on offer, laid out to fill the page.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

// A GridLayout does not share its width evenly between rows whose spans differ.
Item {
    id: tiles

    // A phone held upright lists the games. Elsewhere they are cards, the first ones wider.
    readonly property bool listed: Theme.narrow && !Theme.landscape
    readonly property int count: Offer.games.length
    readonly property int perRow: listed ? 1 : !Theme.landscape || count === 4 ? 2 : 3
    readonly property int inFirstRow: count % perRow || perRow
    readonly property int rows: Math.ceil(count / perRow)
    readonly property int gap: Theme.dp(Theme.compact ? 7 : 17)
    readonly property real rowHeight: (height + gap) / rows - gap

    implicitHeight: rows * (Math.max(0, ...Array.from(children).map(tile => tile.implicitHeight)) + gap) - gap
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.minimumHeight: implicitHeight

    Repeat {
        model: Games.all.length > 0 ? Offer.games : []

        GameTile {
            required property int index
            required property string modelData
            // Its place, if the first row were as full as the others.
            readonly property int place: index < tiles.inFirstRow ? index : index + tiles.perRow - tiles.inFirstRow
            readonly property real pitch: (tiles.width + tiles.gap) / (index < tiles.inFirstRow ? tiles.inFirstRow : tiles.perRow)

            x: Math.round(place % tiles.perRow * pitch)
            y: Math.round(Math.floor(place / tiles.perRow) * (tiles.rowHeight + tiles.gap))
            width: Math.round(pitch - tiles.gap)
            height: Math.round(tiles.rowHeight)
            game: Games.find(modelData)
            listed: tiles.listed
            focus: index === 0
        }
    }
}
