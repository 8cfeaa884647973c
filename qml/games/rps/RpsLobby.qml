// Choose the length of the match and the opponent.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

LobbyPage {
    id: page

    property int wantedBestOf: Preferences.recallOwn("rps/bestOf", 3)
    readonly property int bestOf: Number(modeFor(String(wantedBestOf)))

    game: Games.find("rps")
    brief: true
    choices: ({ players: seats.players, options: { bestOf } })
    onWantedBestOfChanged: Preferences.rememberOwn("rps/bestOf", wantedBestOf)

    basics: [
        Choice {
            options: page.offeredModes
            value: String(page.bestOf)
            accent: Theme.own(Theme.peach)
            onChosen: value => page.wantedBestOf = Number(value)
        },
        Caption { text: qsTr("Play against") },
        SeatPicker {
            id: seats

            game: page.game
            open: page.venue !== ""
            usualBot: "learning"
        }
    ]
}
