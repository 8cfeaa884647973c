// Today's deal on the home page, with the run of days.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

WaitingChip {
    id: chip

    readonly property var options: ({ mode: "daily", date: daily.today })

    art: daily.done ? "sports-medal" : "calendar"
    title: daily.done ? qsTr("Done for today") : qsTr("Today’s cards")
    detail: daily.run > 0 ? qsTr("%n day(s) in a row", "", daily.run) : qsTr("New cards every day")
    onClicked: {
        const page = Games.find("memory").page;
        if (saved.board.endsWith(daily.today) && saved.matchId)
            Nav.open(page, { resumeId: saved.matchId });
        else
            Nav.open(page, { choices: { game: "memory", options } });
    }

    DailyDeal { id: daily }

    SavedGame {
        id: saved

        game: "memory"
        choices: ({ options: chip.options })
    }
}
