// Choose how to play the Quiz: for points, as practice, or with the room.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

LobbyPage {
    id: page

    property string wantedMode: Preferences.recallOwn("quiz/mode", "solo")
    // A kiosk's visitors host from its home page, if at all.
    readonly property var modes: Kiosk.active ? offeredModes : offeredModes.concat([{ value: "room", text: qsTr("With the room") }])
    readonly property string mode: game.mode || (venue ? "solo" : wantedMode === "room" && !Kiosk.active ? "room" : modeFor(wantedMode))
    readonly property bool practice: mode === "practice"

    game: Games.find("quiz")
    solo: mode === "solo"
    presents: mode === "room" && !venue
    ready: packs.loaded && (!practice || progress.counted === packs.chosen)
    choices: ({ pack: packs.chosen, options: Object.assign({ mode, paced: mode === "room" && RoomRules.paced, items: practice ? Array.from(progress.next) : [] }, settings.chosen) })

    onWantedModeChanged: Preferences.rememberOwn("quiz/mode", wantedMode)
    onTurningTo: (options, pack) => {
        wantedMode = options.mode;
        packs.choose(pack);
    }

    QuizProgress {
        id: progress

        pack: packs.chosen
        rounds: settings.wantedRounds
    }

    basics: [
        Choice {
            visible: !page.venue && options.length > 1
            options: page.modes
            value: page.mode
            accent: Theme.own(Theme.rose)
            onChosen: value => page.wantedMode = value
        },
        PackPicker {
            id: packs

            game: page.game
            online: page.online
            accent: Theme.own(Theme.rose)
            marks: page.practice ? progress.shares : ({})
        },
        Line {
            visible: page.practice

            Paragraph {
                text: qsTr("You know %1 of %2.").arg(progress.known).arg(progress.size)
                      + (progress.missed > 0 ? " " + qsTr("To try again: %1.").arg(progress.missed) : "")
                heavy: true
                Layout.leftMargin: Theme.dp(4)
            }

            Button {
                text: qsTr("Flip cards")
                symbol: "copy"
                Layout.fillWidth: Theme.cramped
                onClicked: Nav.open("games/quiz/FlipPage", { pack: packs.chosen, backward: settings.ask === "backward" })
            }
        },
        Stepper {
            index: settings.counts.findIndex(count => count >= settings.rounds)
            count: settings.counts.length
            text: qsTr("%n question(s)", "", settings.rounds)
            previousName: qsTr("Fewer questions")
            nextName: qsTr("More questions")
            onStepped: index => settings.wantedRounds = settings.counts[index]
        }
    ]

    options: [
        PaceToggle { visible: page.mode === "room" },
        QuizOptions {
            id: settings

            mode: page.mode
            packKind: packs.chosenKind
            packSize: packs.chosenSize
            rounds: progress.roundsOf(wantedRounds, packSize)
        }
    ]
}
