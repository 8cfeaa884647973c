// A Chin race, for a racer or for the big screen.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PlayPage {
    id: page

    readonly property bool asking: quiz.phase === "asking"

    game: Games.forMode("chin", "race")
    title: quiz.title || game.title
    script: asking ? Array.of(quiz.prompt).concat(Array.from(quiz.choices)) : quiz.name && !ended ? [quiz.name, quiz.about] : []
    explained: ["empty"]
    endDelay: ending.cause === "finished" && field.length > 0 ? 4000 : 0
    onEndedChanged: guard.arm()

    ownEnding: RaceResults {
        frame: page
        race: field
    }

    backdrop: Backdrop {
        anchors.fill: parent
        stage: Math.floor(4 * (field.round - 1) / field.rounds)
    }

    ChinModel {
        id: quiz

        session: page.session
        onAsked: guard.arm()
        onHelped: Sounds.play("hint")
    }

    RaceModel {
        id: field

        session: page.session
        onRevealed: {
            Sounds.play(page.watching ? "milestone" : ownGain > 0 ? "match" : "miss");
            if (ownGain > 0)
                portrait.cheer();
        }
    }

    table: [
        GridLayout {
            anchors.fill: parent
            visible: quiz.phase !== "ready"
            columns: page.beside ? 2 : 1
            columnSpacing: Theme.margin
            rowSpacing: Theme.dp(Theme.compact ? 4 : 12)

            RoundClock {
                id: roundClock

                text: qsTr("Round %1 of %2").arg(field.round).arg(field.rounds)
                length: page.session.over ? 0 : field.length
                seconds: field.seconds
                urgent: page.asking
                accent: Theme.own(Theme.sky)
                Layout.columnSpan: page.beside ? 2 : 1
            }

            Portrait {
                id: portrait

                model: quiz
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 10
                Layout.preferredHeight: 10
            }

            ColumnLayout {
                visible: page.asking
                spacing: Theme.gap
                Layout.fillHeight: false
                Layout.preferredWidth: 10

                Heading {
                    visible: text !== ""
                    text: page.watching ? qsTr("%1 of %2 have answered").arg(field.answered).arg(field.racing)
                        : !field.inRound ? qsTr("You can join in from the next question.") : field.ownAnswer ? qsTr("Waiting for the others…") : ""
                    font.pixelSize: page.bigScreen ? Theme.titleText : Theme.bodyText
                    horizontalAlignment: Text.AlignHCenter
                }

                Paragraph {
                    visible: field.ownAnswer !== "" && quiz.choices.length === 0
                    text: qsTr("Your answer: %1").arg(field.ownAnswer)
                    horizontalAlignment: Text.AlignHCenter
                }

                RaceAnswer {
                    chin: quiz
                    race: field
                    Layout.fillHeight: false
                }
            }

            RaceStandings {
                visible: !page.asking
                chin: quiz
                race: field
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 10
                Layout.preferredHeight: 10
            }
        },
        GetReady {
            anchors.fill: parent
            visible: quiz.phase === "ready"
            clock: roundClock
            accent: Theme.own(Theme.sky)
        }
    ]

    TapGuard { id: guard }
}
