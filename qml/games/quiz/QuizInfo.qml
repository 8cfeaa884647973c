// The Quiz, for the shared pages.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

GameInfo {
    gameId: "quiz"
    title: qsTr("Quiz")
    tagline: qsTr("Any pack, on your own or with the whole room")
    color: Theme.own(Theme.rose)
    lobby: "games/quiz/QuizLobby"
    page: "games/quiz/QuizPage"
    art: Qt.resolvedUrl("QuizArt.qml")
    usualOptions: ({ mode: "solo", untimed: Preferences.untimed })
    modeNames: ({ solo: qsTr("For points"), practice: qsTr("Practise"), room: qsTr("Quiz for the room") })
    settingNames: ({ questions: qsTr("Questions"), typed: qsTr("Type the answers"), speed: qsTr("Points for speed"),
                     seconds: qsTr("Seconds for each question"), "seconds.none": qsTr("No clock"),
                     ask: qsTr("What is shown"), "ask.forward": qsTr("Picture or first word"), "ask.backward": qsTr("The other side"), "ask.both": qsTr("A mix"),
                     order: qsTr("Order"), "order.usual": qsTr("Automatic"), "order.written": qsTr("As written"), "order.shuffled": qsTr("Shuffled"),
                     forgiving: qsTr("Forgive spelling"), accents: qsTr("Accents count") })
    forTheYoung: ({ "pack/quiz": "animals", "quiz/mode": "solo", "quiz/ask": "backward", "quiz/typed": false, "quiz/rounds": 10 })
    demo: ({ bots: ["guesser"], options: { mode: "solo" } })
    rules: [
        qsTr("You get one try at each question. A right answer scores 500, and up to 500 more for speed."),
        qsTr("When you type, spelling counts. Capitals do not, and accents count only where they make another word."),
        qsTr("When you practise, there is no clock. What you miss comes back until you know it, and comes first next time.")
    ]

    function nameBoard(parts: var): string {
        const [kind, count] = parts[0].split("-");
        const pack = parts.slice(1).join("/");
        const way = kind === "solo" ? qsTr("%n question(s)", "", Number(count))
                  : kind === "typed" ? qsTr("%n to type", "", Number(count)) : modeNames[kind];
        return (App.packTitles[pack] ?? pack) + " · " + way;
    }
}
