// Choose how to play a knock-out.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

LobbyPage {
    id: page

    // The game's own option, and what can be chosen for it, as for a Choice.
    required property string option
    required property var ways
    required property var usual
    property var way: Preferences.recallOwn(game.gameId + "/knockout", usual)

    choices: ({ options: { knockout: true, [option]: way, paced: RoomRules.paced } })

    basics: [
        Choice {
            options: page.ways
            value: page.way
            accent: page.game.color
            onChosen: value => {
                page.way = value;
                Preferences.rememberOwn(page.game.gameId + "/knockout", value);
            }
        },
        Poster {
            art: "trophy"
            paragraphs: page.game.rules.slice(0, 2)
        }
    ]

    options: PaceToggle {}
}
