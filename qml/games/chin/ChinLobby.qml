// Choose how to play Whose Chin?.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

LobbyPage {
    id: page

    property bool wantsDuel: Preferences.recallOwn("chin/duel", false)
    readonly property bool duel: venue !== "" || modeFor(wantsDuel ? "duel" : "classic") === "duel"
    property bool multipleChoice: Preferences.recallOwn("chin/multipleChoice", false)
    property bool pictures: Preferences.recallOwn("chin/pictures", false)
    property bool forgiving: Preferences.recallOwn("chin/forgiving", false)
    property int rounds: Preferences.recallOwn("chin/rounds", 3)
    readonly property bool typed: duel || modeFor(multipleChoice ? "choices" : "classic") === "classic"

    game: Games.find("chin")
    solo: !duel
    brief: !duel
    choices: ({ pack: packs.chosen, players: duel ? seats.players : [],
                options: { multipleChoice: !typed, pictures: pictures && !typed, difficulty: level.difficulty, forgiving, rounds, untimed: Preferences.untimed } })

    // The score screen can turn it on too.
    onVisibleChanged: multipleChoice = Preferences.recallOwn("chin/multipleChoice", false)
    onTurningTo: (options, pack, seatCount) => {
        wantsDuel = seatCount > 1;
        multipleChoice = wantsDuel ? multipleChoice : options.multipleChoice ?? false;
        packs.choose(pack);
    }
    onWantsDuelChanged: Preferences.rememberOwn("chin/duel", wantsDuel)
    onMultipleChoiceChanged: Preferences.rememberOwn("chin/multipleChoice", multipleChoice)
    onPicturesChanged: Preferences.rememberOwn("chin/pictures", pictures)
    onForgivingChanged: Preferences.rememberOwn("chin/forgiving", forgiving)
    onRoundsChanged: Preferences.rememberOwn("chin/rounds", rounds)

    basics: [
        Choice {
            visible: !page.venue && page.offers("duel") && page.offeredModes.length > 1
            options: [{ value: false, text: qsTr("Classic") }, { value: true, text: qsTr("How fast?") }]
            value: page.duel
            accent: Theme.own(Theme.sky)
            onChosen: value => page.wantsDuel = value
        },
        Paragraph {
            text: page.duel ? qsTr("Take turns against the clock. The quickest wins.")
                            : qsTr("Name twenty to win, or all of a smaller pack. Five wrong guesses end the game.")
            horizontalAlignment: Text.AlignHCenter
        },
        PackPicker {
            id: packs

            visible: !loaded || count > 1
            game: page.game
            online: page.online
            accent: Theme.own(Theme.sky)
        },
        SeatPicker {
            id: seats

            visible: page.duel
            game: page.game
            open: page.venue !== ""
        },
        Stepper {
            visible: page.duel
            index: page.rounds - 1
            count: 10
            text: qsTr("Rounds: %1").arg(page.rounds)
            previousName: qsTr("Fewer rounds")
            nextName: qsTr("More rounds")
            onStepped: index => page.rounds = index + 1
        },
        Choice {
            visible: !page.duel && options.length > 1
            options: Array.of({ value: "typed", text: qsTr("Type the name") }, { value: "names", text: qsTr("Multiple choice") },
                              { value: "pictures", text: qsTr("Picture answers") }).filter(way => page.offers(way.value === "typed" ? "classic" : "choices"))
            value: page.typed ? "typed" : page.pictures ? "pictures" : "names"
            accent: Theme.own(Theme.sky)
            onChosen: value => {
                page.multipleChoice = value !== "typed";
                page.pictures = value === "pictures";
            }
        }
    ]

    options: [
        DifficultyChoice {
            id: level

            game: page.game
        },
        Toggle {
            visible: page.typed
            text: qsTr("Forgive spelling")
            detail: qsTr("Small mistakes count as right. The score does not go in the top 10.")
            on: page.forgiving
            onSwitched: on => page.forgiving = on
        }
    ]
}
