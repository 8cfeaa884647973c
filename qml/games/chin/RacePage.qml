// A Chin race, for a racer or for the big screen.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PlayPage {
    id: page

    readonly property bool asking: quiz.phase === "asking"
    readonly property int secondsLeft: Math.max(0, field.length - field.seconds)

    game: Games.forMode("chin", "race")
    title: game.title
    explained: ["empty"]
    scored: false
    endDelay: ending.cause === "finished" ? 4000 : 0
    onEndedChanged: guard.arm()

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

            Line {
                spacing: Theme.cramped ? 0 : Theme.gap
                Layout.columnSpan: page.beside ? 2 : 1
                Layout.fillHeight: false

                Label {
                    text: qsTr("Round %1 of %2").arg(field.round).arg(field.rounds)
                    heavy: true
                }

                ProgressBar {
                    value: page.session.over ? 0 : page.secondsLeft / field.length
                    accent: !page.asking ? Theme.mist : value > 0.25 ? Theme.sky : Theme.coral
                    Layout.fillWidth: true
                }

                Label {
                    text: page.asking ? Format.clock(page.secondsLeft) : ""
                    heavy: true
                    font.pixelSize: Theme.largeText
                }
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
                    text: page.watching || field.inRound ? qsTr("%1 of %2 have answered").arg(field.answered).arg(field.racing)
                                                        : qsTr("You join at the next round.")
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

            Flow {
                visible: page.asking && !Theme.compact
                spacing: Theme.dp(5)
                Layout.columnSpan: page.beside ? 2 : 1
                Layout.fillWidth: true

                Repeat {
                    model: field.racers

                    NameTag {
                        required property bool racing
                        required property bool answered

                        visible: racing
                        lit: answered
                        accent: Theme.sky
                        size: Theme.sp(field.racing > 12 ? 12 : 16)
                        Accessible.name: lit ? qsTr("%1 has answered").arg(name) : name
                    }
                }
            }
        },
        GetReady {
            anchors.fill: parent
            visible: quiz.phase === "ready"
            seconds: page.secondsLeft
            accent: Theme.sky
        }
    ]

    Repeat {
        model: page.ended ? 1 : 0

        RaceResults {
            width: (parent?.width ?? 0) - page.sideWidth
            y: page.newsHeight
            height: (parent?.height ?? 0) - y
            race: field
            verdict: page.ending
            wide: page.beside
        }
    }

    TapGuard { id: guard }
}
