// Choose the board and the opponent.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

LobbyPage {
    id: page

    property bool wantsUltimate: Preferences.recallOwn("tictactoe/ultimate", false)
    readonly property string mode: modeFor(wantsUltimate ? "ultimate" : "classic")
    readonly property bool ultimate: mode === "ultimate"

    game: Games.find("tictactoe")
    choices: ({ players: seats.players, options: { ultimate } })
    onTurningTo: options => wantsUltimate = options.ultimate ?? false
    onWantsUltimateChanged: Preferences.rememberOwn("tictactoe/ultimate", wantsUltimate)

    basics: [
        Choice {
            options: page.offeredModes
            value: page.mode
            accent: Theme.own(Theme.lilac)
            onChosen: value => page.wantsUltimate = value === "ultimate"
        },
        Paragraph {
            text: page.ultimate ? qsTr("Nine boards. Your move picks the board that your opponent must play in.")
                                : qsTr("Three in a row on one board.")
            horizontalAlignment: Text.AlignHCenter
        },
        Caption { text: qsTr("Play against") },
        SeatPicker {
            id: seats

            game: page.game
            open: page.venue !== ""
            bots: ["easy", "medium", page.ultimate ? "search" : "perfect"]
            usualBot: "easy"
        }
    ]
}
