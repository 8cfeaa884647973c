// Whose Chin?, for the shared pages.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

GameInfo {
    gameId: "chin"
    title: qsTr("Whose Chin?")
    tagline: qsTr("Can you tell who it is from the chin?")
    color: Theme.own(Theme.sky)
    lobby: "games/chin/ChinLobby"
    page: "games/chin/ChinPage"
    art: Qt.resolvedUrl("ChinArt.qml")
    timed: true

    botNames: ({ novice: qsTr("Novice bot"), expert: qsTr("Expert bot") })

    modeNames: ({ classic: qsTr("Classic"), choices: qsTr("Multiple choice"), duel: qsTr("How fast?"), race: qsTr("Chin race") })
    settingNames: ({ rounds: qsTr("Rounds"), forgiving: qsTr("Forgive spelling"), untimed: qsTr("No time limits"), pictures: qsTr("Picture answers"),
                     difficulty: qsTr("Difficulty"), "difficulty.easy": qsTr("Easy"), "difficulty.normal": qsTr("Normal"), "difficulty.hard": qsTr("Hard") })
    forTheYoung: ({ "pack/faces": "animal-chins", "chin/duel": false, "chin/multipleChoice": true, "chin/pictures": true, "chin/difficulty": "easy" })
    demo: ({ bots: ["expert"], options: { multipleChoice: true } })
    rules: [
        qsTr("Look at the chin and type the name. Twenty right wins, and five wrong ends the game. Spelling counts, but capitals, spaces and accents do not, and your first near miss on a chin is free."),
        qsTr("One hint for each chin is free, and each wrong guess unlocks another."),
        qsTr("You start with two passes, and earn one at 5, 10 and 15. A pass puts the chin off until the end, and takes back your last wrong guess on it. Or spend it on a clue: a wider picture, and the initials. With none left, giving up counts as one wrong guess."),
        qsTr("In How fast?, players take turns against the clock. A hint adds 10 seconds, a turn lasts 60 at most, and one with no right answer counts 120. The lowest total wins.")
    ]

    function nameBoard(parts: var): string {
        const pack = parts.slice(1).join("/");
        const [way, detail] = parts[0].split("-");
        const mode = way === "duel" ? qsTr("How fast? %n round(s)", "", Number(detail))
                   : (modeNames[way] ?? settingNames[way]) + (detail ? " · " + settingNames["difficulty." + detail] : "");
        return pack === "famous-faces" ? mode : mode + " · " + (App.packTitles[pack] ?? pack);
    }
}
