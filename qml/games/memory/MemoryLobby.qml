// Choose how to play Memory.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

LobbyPage {
    id: page

    property string wantedMode: Preferences.recallOwn("memory/mode", "levels")
    property int wantedGrid: Preferences.recallOwn("memory/grid", 2)
    property int turnBack: Preferences.recallOwn("memory/turnBack", 1000)
    property bool quickFlip: Preferences.recallOwn("memory/quickFlip", false)
    property bool chosenDeck: Preferences.recallOwn("memory/chosenDeck", false)
    // 0 follows the player's progress.
    property int wantedLevel: 0
    // The player who has a head start, from 1, or 0.
    property int wantedHelped: Preferences.recallOwn("memory/helped", 0)
    property int wantedHeadStart: Preferences.recallOwn("memory/headStart", 2)

    readonly property string mode: venue ? "versus" : modeFor(wantedMode)
    readonly property int level: wantedLevel || modes.reached
    readonly property bool anyDeck: mode === "free" || mode === "versus"
    readonly property bool picksDeck: anyDeck || (mode === "levels" && chosenDeck)
    readonly property alias grid: size.grid
    readonly property string twist: mode === "levels" ? modes.twistAt(level) : "none"
    readonly property int helped: mode === "versus" && wantedHelped <= seats.players.length ? wantedHelped : 0
    readonly property int mostHeadStart: modes.mostHeadStart(grid.rows, grid.columns)
    readonly property int headStart: Math.min(wantedHeadStart, mostHeadStart)
    readonly property MemoryInfo info: game as MemoryInfo
    readonly property string bestTimeText: board in modes.bestTimes ? qsTr("Your best time: %1").arg(Format.time(modes.bestTimes[board])) : ""

    game: Games.find("memory")
    staged: mode === "levels" && wide && !Theme.largePrint
    script: [game.title, info.twistRules[twist] ?? game.tagline]
    solo: mode === "levels" || mode === "free"
    ready: modes.loaded && daily.loaded && (decks.loaded || !picksDeck)
    playText: mode === "levels" ? qsTr("Play level %1").arg(level) : plainPlayText
    board: modes.boardFor(choices.options, seats.players.length)
    choices: ({
        pack: decks.chosen,
        players: mode === "versus" ? seats.players : [],
        options: { mode, level, turnBack, quickFlip, rows: grid.rows, columns: grid.columns, date: daily.today, helped, headStart,
                   fitDeck: true, chosenDeck: chosenDeck && decks.count > 0, untimed: Preferences.untimed }
    })

    onTurningTo: (options, pack) => {
        wantedMode = options.mode ?? "free";
        if (anyDeck)
            decks.choose(pack);
    }
    onWantedModeChanged: Preferences.rememberOwn("memory/mode", wantedMode)
    onChosenDeckChanged: Preferences.rememberOwn("memory/chosenDeck", chosenDeck)
    onWantedGridChanged: Preferences.rememberOwn("memory/grid", wantedGrid)
    onWantedHelpedChanged: Preferences.rememberOwn("memory/helped", wantedHelped)
    onWantedHeadStartChanged: Preferences.rememberOwn("memory/headStart", wantedHeadStart)
    onTurnBackChanged: Preferences.rememberOwn("memory/turnBack", turnBack)
    onQuickFlipChanged: Preferences.rememberOwn("memory/quickFlip", quickFlip)

    MemoryModes {
        id: modes

        onAnswered: page.wantedLevel = 0
    }

    DailyDeal { id: daily }

    basics: [
        Choice {
            visible: !page.venue && options.length > 1
            options: page.offeredModes
            value: page.mode
            onChosen: value => page.wantedMode = value
        },
        Item {
            id: slot

            visible: page.mode === "levels" && !page.staged
            implicitHeight: map.implicitHeight
            Layout.fillWidth: true

            LevelMap {
                id: map

                parent: page.staged ? page.stage : slot
                anchors.fill: parent
                modes: modes
                level: page.level
                onChosen: level => page.wantedLevel = level
            }
        },
        Poster {
            visible: page.mode === "levels"
            art: map.landmarkAt(page.level)
            title: page.info.twistNames[page.twist] ?? page.game.boardName("memory/levels/" + page.level)
            paragraphs: [page.info.twistRules[page.twist] ?? (page.staged ? page.game.tagline : ""),
                         modes.describeLevel(page.level, Preferences.untimed), page.bestTimeText]
        },
        Poster {
            visible: page.mode === "daily"
            art: daily.done ? "sports-medal" : "calendar"
            title: daily.run > 0 ? qsTr("%n day(s) in a row", "", daily.run) : qsTr("Today’s cards")
            paragraphs: [daily.tried ? qsTr("Your first try today is the one that counts. Play again for fun, or come back tomorrow.")
                       : Kiosk.active ? qsTr("Everyone gets the same cards today.")
                                      : qsTr("Everyone gets the same cards today. Only your first try counts for the top 10."), page.bestTimeText]
        },
        SeatPicker {
            id: seats

            visible: page.mode === "versus"
            game: page.game
            open: page.venue !== ""
            usualBot: "forgetful"
        },
        PackPicker {
            id: decks

            visible: page.picksDeck
            leastSize: page.mode === "levels" ? modes.pairsAt(page.level) : 1
            game: page.game
            online: page.online
        },
        GridStepper {
            id: size

            visible: page.anyDeck
            grids: modes.gridsFor(decks.chosenSize)
            wanted: page.wantedGrid
            onStepped: index => page.wantedGrid = index
        },
        Paragraph {
            visible: page.anyDeck && text !== ""
            text: page.bestTimeText
            color: Theme.bright
            horizontalAlignment: Text.AlignHCenter
        },
        Unranked {}
    ]

    options: [
        Stepper {
            visible: page.mode === "versus"
            index: page.helped
            count: seats.players.length + 1
            text: page.helped > 0 ? qsTr("A head start for %1").arg(seats.nameAt(page.helped - 1)) : qsTr("No head start")
            previousName: qsTr("Head start for the player before")
            nextName: qsTr("Head start for the next player")
            onStepped: index => page.wantedHelped = index
        },
        Stepper {
            visible: page.helped > 0
            index: page.headStart - 1
            count: page.mostHeadStart
            text: qsTr("%n pair(s) ahead", "", page.headStart)
            previousName: qsTr("Smaller head start")
            nextName: qsTr("Larger head start")
            onStepped: index => page.wantedHeadStart = index + 1
        },
        Toggle {
            visible: page.mode === "levels"
            text: qsTr("Choose the cards")
            detail: qsTr("Play the levels with any pack that is large enough")
            on: page.chosenDeck
            onSwitched: on => {
                page.chosenDeck = on;
                page.adjusting = !on;
            }
        },
        Stepper {
            readonly property var times: [500, 1000, 2000, 3000, 5000]

            index: times.indexOf(page.turnBack)
            count: times.length
            text: page.turnBack < 1000 ? qsTr("Wrong cards turn back after half a second") : qsTr("Wrong cards turn back after %n second(s)", "", page.turnBack / 1000)
            previousName: qsTr("Turn them back sooner")
            nextName: qsTr("Turn them back later")
            onStepped: index => page.turnBack = times[index]
        },
        Toggle {
            visible: page.mode !== "versus"
            text: qsTr("Quick flip")
            detail: qsTr("Tap the next card without waiting")
            on: page.quickFlip
            onSwitched: on => page.quickFlip = on
        },
        Unranked {}
    ]

    component Unranked: Paragraph {
        visible: page.turnBack !== 1000 || page.helped > 0 || (page.quickFlip && page.mode !== "versus")
        text: qsTr("With these options a game counts for your own bests, but not for the top 10.")
        color: Theme.mist
        font.pixelSize: Theme.smallText
        horizontalAlignment: Text.AlignHCenter
    }
}
