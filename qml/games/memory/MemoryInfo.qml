// Memory, for the shared pages.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

GameInfo {
    readonly property var twistNames: ({ wild: qsTr("The wild card"), threes: qsTr("Threes"), sounds: qsTr("Pairs by sound"), trades: qsTr("Trading places") })
    readonly property var twistRules: ({ wild: qsTr("One card is wild. It makes a pair with any other card!"),
                                         threes: qsTr("Find three cards that are the same."),
                                         sounds: qsTr("Listen to each card, and find two that sound the same."),
                                         trades: qsTr("When two cards do not match, they trade places. Watch where they go!") })

    gameId: "memory"
    title: qsTr("Memory")
    tagline: qsTr("Turn the cards and find the pairs")
    color: Theme.accent
    lobby: "games/memory/MemoryLobby"
    page: "games/memory/MemoryPage"
    timed: true
    usualOptions: ({ fitDeck: true })
    forTheYoung: ({ "memory/mode": "levels", "memory/grid": 0, "memory/turnBack": 1000, "memory/chosenDeck": false })
    art: Qt.resolvedUrl("MemoryArt.qml")
    practice: Qt.resolvedUrl("MemoryGuide.qml")
    daily: Qt.resolvedUrl("DailyChip.qml")

    botNames: ({ forgetful: qsTr("Forgetful bot"), sharp: qsTr("Sharp bot"), perfect: qsTr("Perfect bot") })

    modeNames: ({ levels: qsTr("Levels"), free: qsTr("Free play"), daily: qsTr("Daily"), versus: qsTr("Versus"),
                  everyone: qsTr("Memory for everyone") })
    settingNames: ({ level: qsTr("Level"), grid: qsTr("Cards"), untimed: qsTr("No time limits"),
                     turnBack: qsTr("Seconds before wrong cards turn back"), quickFlip: qsTr("Quick flip"),
                     helped: qsTr("Head start for player"), "helped.0": qsTr("Nobody"), headStart: qsTr("Pairs ahead") })
    demo: ({ bots: ["sharp", "forgetful"], options: { mode: "versus", fitDeck: true } })
    rules: [qsTr("Turn over two cards. If they are the same, you keep them. If not, they turn back, so remember where they were! Find all the pairs to win.")]
    details: [
        qsTr("The clock starts with your first card."),
        qsTr("A pair scores 100. Each further pair in a streak adds 25 more than the last, up to 100 extra. Playing alone, each second under 8 seconds a pair adds 10."),
        qsTr("A miss on cards that you have never turned is free. A slip is a miss that you could have remembered: it costs 20 and ends the streak."),
        qsTr("You get three stars for at most one slip to every three pairs, and two for at most one slip a pair."),
        qsTr("In Versus, a pair earns another turn, and the most pairs wins. In Daily, everyone gets the same cards, and only your first try counts for the top 10.")
    ]

    function nameBoard(parts: var): string {
        const [mode, detail, players] = parts;
        if (mode === "levels")
            return qsTr("Level %1").arg(detail) + (parts[2] in twistNames ? " · " + twistNames[parts[2]] : "");
        if (mode === "daily")
            return qsTr("Daily, %1").arg(new Date(detail + "T12:00").toLocaleDateString(Format.locale, qsTr("d MMM yyyy")));
        const grid = detail.replace("x", " × ");
        if (mode === "everyone")
            return modeNames[mode] + " " + grid;
        return mode === "free" ? qsTr("Free play %1").arg(grid) : qsTr("%2 players, %1").arg(grid).arg(players);
    }
}
