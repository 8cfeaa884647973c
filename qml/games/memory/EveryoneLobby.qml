// Choose the cards for Memory for everyone.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

LobbyPage {
    id: page

    property int wantedGrid: Preferences.recallOwn("memory/everyoneGrid", 2)
    readonly property var grids: modes.gridsFor(decks.chosenSize)
    readonly property int gridIndex: Math.min(wantedGrid, grids.length - 1)
    readonly property var grid: grids[Math.min(gridIndex, grids.length - 1)]

    game: Games.forMode("memory", "everyone")
    ready: decks.loaded
    choices: ({ pack: decks.chosen, options: { mode: "everyone", rows: grid.rows, columns: grid.columns, fitDeck: true, paced: RoomRules.paced } })
    onWantedGridChanged: Preferences.rememberOwn("memory/everyoneGrid", wantedGrid)

    MemoryModes { id: modes }

    basics: [
        PackPicker {
            id: decks

            game: page.game
            online: page.online
        },
        Stepper {
            index: page.gridIndex
            count: page.grids.length
            text: qsTr("%1 × %2 grid").arg(page.grid.rows).arg(page.grid.columns)
            previousName: qsTr("Smaller grid")
            nextName: qsTr("Larger grid")
            onStepped: index => page.wantedGrid = index
        }
    ]

    options: PaceToggle {}
}
