// Choose the cards for Memory for everyone.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

LobbyPage {
    id: page

    property int wantedGrid: Preferences.recallOwn("memory/everyoneGrid", 2)
    readonly property alias grid: size.grid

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
        GridStepper {
            id: size

            grids: modes.gridsFor(decks.chosenSize)
            wanted: page.wantedGrid
            onStepped: index => page.wantedGrid = index
        }
    ]

    options: PaceToggle {}
}
