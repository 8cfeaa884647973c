// The Quiz.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PlayPage {
    id: page

    readonly property alias model: quiz
    readonly property bool together: game.mode !== ""
    readonly property bool practice: session.board.startsWith("quiz/practice/")
    readonly property bool asking: quiz.phase === "asking"

    game: Games.find("quiz")
    title: session.board ? game.boardName(session.board).split(" · ").slice(0, -1).join(" · ") : game.title
    script: ended || quiz.phase === "ready" ? []
          : asking ? Array.of(quiz.prompt, quiz.text).concat(Array.from(quiz.choiceWords))
          : Array.of(quiz.inRound ? (quiz.gained > 0 ? qsTr("Right!") : qsTr("Not this time.")) : "", quiz.answer).concat(Array.from(quiz.rightWords), quiz.explanation)
    explained: ["no-answer", "no-number"]
    alwaysLive: true
    hasTopTen: game.hasBoards && !practice
    ownEnding: together ? roomEnding : null
    endDelay: 0
    rules: fromTile && !practice ? game.rules.slice(0, 2) : game.rules
    headline: ending.cause !== "finished" ? ending.headline : practice ? qsTr("That’s all of them!")
            : quiz.knew === quiz.asked ? qsTr("Every one right!") : qsTr("%1 of %2 right").arg(quiz.knew).arg(quiz.asked)
    figures: practice ? [{ value: quiz.knew + " / " + quiz.asked, caption: qsTr("Right first time") },
                         { value: progress.known + " / " + progress.size, caption: qsTr("You know") }]
                      : [{ value: Format.number(quiz.points), caption: qsTr("Score"), best: session.bestScore }]
    againText: practice ? qsTr("Practise more") : qsTr("Play again")
    againOptions: practice ? { items: Array.from(progress.next) } : {}
    onEndedChanged: guard.arm()

    notes: MissedQuestions {
        quiz: quiz
        light: true
    }

    QuizModel {
        id: quiz

        session: page.session
        onQuestioned: {
            guard.arm();
            board.takeFocus();
            // A room of phones would all play it at once.
            if (!page.demo && (!page.together || CurrentRoom.owner))
                Sounds.playMedia(sound);
        }
        onRevealed: {
            guard.arm();
            footer.takeFocus();
            Sounds.play(!inRound ? "milestone" : gained > 0 ? "match" : "miss");
        }
    }

    QuizProgress {
        id: progress

        pack: page.practice ? page.session.packId : ""
        rounds: quiz.asked
    }

    table: [
        ColumnLayout {
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.min(parent.width, Theme.room(page.together ? 1400 : 900))
            height: parent.height
            visible: quiz.phase !== "ready"
            spacing: Theme.dp(Theme.compact ? 4 : 12)

            RoundClock {
                id: roundClock

                text: quiz.round + " / " + quiz.rounds
                length: quiz.length
                seconds: quiz.seconds
                progress: (quiz.round - (page.asking ? 1 : 0)) / quiz.rounds
                urgent: page.asking
                accent: Theme.own(Theme.rose)
                Accessible.role: Accessible.Grouping
                Accessible.name: qsTr("Question %1 of %2").arg(quiz.round).arg(quiz.rounds)

                Label {
                    visible: quiz.inRound && !page.practice && !(Theme.cramped && page.asking)
                    text: (page.together && quiz.points > 0 ? qsTr("Place %1").arg(quiz.place) + " · " : "") + Format.number(quiz.points)
                    heavy: true
                    color: Theme.bright
                    font.pixelSize: Theme.narrow ? Theme.bodyText : Theme.largeText
                    Accessible.description: qsTr("Score")
                }
            }

            QuizBoard {
                id: board

                quiz: quiz
                together: page.together
                Layout.fillWidth: true
                Layout.fillHeight: true
            }

            QuizFooter {
                id: footer

                quiz: quiz
                together: page.together
                practice: page.practice
                finds: page.finds
                Layout.fillHeight: false
            }
        },
        GetReady {
            anchors.fill: parent
            visible: quiz.phase === "ready"
            clock: roundClock
            accent: Theme.own(Theme.rose)
        }
    ]

    Component {
        id: roomEnding

        RoomResults {
            frame: page
            leaders: page.model.top
            ownPlace: page.model.asked > 0 ? qsTr("Place %1").arg(page.model.place) + " · " + qsTr("%1 of %2 right").arg(page.model.knew).arg(page.model.asked) : ""

            places: MissedQuestions {
                quiz: page.model
                Layout.fillHeight: false
                Layout.topMargin: Theme.gap
            }
        }
    }

    TapGuard { id: guard }
}
