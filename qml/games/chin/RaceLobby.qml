// Choose how to run a Chin race.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

LobbyPage {
    id: page

    property bool multipleChoice: Preferences.recallOwn("race/multipleChoice", true)
    property int wantedRounds: Preferences.recallOwn("race/rounds", 10)
    property int seconds: Preferences.recallOwn("race/seconds", 20)
    readonly property int mostRounds: Math.min(20, packs.chosenSize || 20)
    readonly property int rounds: Math.min(wantedRounds, mostRounds)

    game: Games.forMode("chin", "race")
    brief: true
    choices: ({ pack: packs.chosen, options: { race: true, multipleChoice, rounds, seconds, difficulty: level.difficulty, paced: RoomRules.paced } })
    onMultipleChoiceChanged: Preferences.rememberOwn("race/multipleChoice", multipleChoice)
    onWantedRoundsChanged: Preferences.rememberOwn("race/rounds", wantedRounds)
    onSecondsChanged: Preferences.rememberOwn("race/seconds", seconds)

    basics: [
        PackPicker {
            id: packs

            visible: !loaded || count > 1
            game: page.game
            online: page.online
            accent: Theme.own(Theme.sky)
        },
        Stepper {
            index: page.rounds - 1
            count: page.mostRounds
            text: qsTr("Rounds: %1").arg(page.rounds)
            previousName: qsTr("Fewer rounds")
            nextName: qsTr("More rounds")
            onStepped: index => page.wantedRounds = index + 1
        },
        Toggle {
            text: qsTr("Multiple choice")
            detail: qsTr("Four names to pick from")
            on: page.multipleChoice
            onSwitched: on => page.multipleChoice = on
        }
    ]

    options: [
        Caption { text: qsTr("Time for each chin") },
        Choice {
            options: Array.of(10, 20, 40, 120).map(value => ({ value, text: qsTr("%1 s").arg(value) }))
            value: page.seconds
            accent: Theme.own(Theme.sky)
            onChosen: value => page.seconds = value
        },
        DifficultyChoice {
            id: level

            game: page.game
        },
        PaceToggle {}
    ]
}
