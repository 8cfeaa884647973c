// A tile for each game on offer, laid out to fill the page.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: tiles

    // A phone held upright lists the games. Elsewhere they are cards, the first ones wider.
    readonly property bool listed: Theme.narrow && !Theme.landscape
    // Each row holds games' ids.
    readonly property var rows: {
        const left = Array.from(KioskSettings.games);
        const perRow = listed ? 1 : !Theme.landscape || left.length === 4 ? 2 : 3;
        const made = [];
        while (left.length > 0)
            made.push(left.splice(0, left.length % perRow || perRow));
        return made;
    }

    spacing: Theme.dp(Theme.compact ? 6 : 16)

    Repeat {
        model: Games.all.length > 0 ? tiles.rows : []

        RowLayout {
            id: row

            required property var modelData

            spacing: Theme.dp(Theme.compact ? 8 : 18)

            Repeat {
                model: row.modelData

                GameTile {
                    required property string modelData

                    game: Games.find(modelData)
                    listed: tiles.listed
                    focus: modelData === KioskSettings.games[0]
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                }
            }
        }
    }
}
