// A tile for each game on offer, laid out to fill the page.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

GridLayout {
    id: tiles

    // A phone held upright lists the games. Elsewhere they are cards, the first ones wider.
    readonly property bool listed: Theme.narrow && !Theme.landscape
    readonly property int count: KioskSettings.games.length
    readonly property int perRow: listed ? 1 : !Theme.landscape || count === 4 ? 2 : 3
    readonly property int inFirstRow: count % perRow || perRow

    columns: 6
    columnSpacing: Theme.dp(Theme.compact ? 8 : 18)
    rowSpacing: Theme.dp(Theme.compact ? 6 : 16)

    // The tiles outlast a change of layout. Qt 6.4 can crash if they are made anew during a resize.
    Repeat {
        model: Games.all.length > 0 ? KioskSettings.games : []

        GameTile {
            required property int index
            required property string modelData

            game: Games.find(modelData)
            listed: tiles.listed
            focus: index === 0
            Layout.columnSpan: 6 / (index < tiles.inFirstRow ? tiles.inFirstRow : tiles.perRow)
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: Layout.columnSpan * Theme.dp(40)
            Layout.minimumHeight: implicitHeight
        }
    }
}
