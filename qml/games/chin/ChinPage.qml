// A game of Whose Chin?, in either mode.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PlayPage {
    id: page

    readonly property bool questioning: quiz.phase === "asking" || quiz.phase === "revealed"
    readonly property bool ownTurn: isOwn(quiz.turn) || session.replaying
    // An on-screen keyboard has taken much of the room.
    readonly property bool squeezed: !Theme.stacked && height < Theme.dp(Theme.landscape ? 330 : 480)
    // Someone who has lost by typing may be too young to spell the names.
    readonly property bool offersChoices: quiz.ending === "out" && session.board.startsWith("chin/classic") && !inRoom
                                          && Offer.modeFor("chin", "choices") === "choices" && !fromTile

    game: Games.find("chin")
    title: quiz.title || game.title
    rules: !quiz.ofThings ? game.rules : quiz.duel ? game.rules.slice(-1) : [qsTr("Look closely, and say what it is. Five wrong ends the game.")]
    script: quiz.phase === "revealed" ? [quiz.message, quiz.name, quiz.about]
          : quiz.phase === "asking" ? Array.of(quiz.message || quiz.prompt).concat(Array.from(quiz.hints).slice(-1), answers.openChoices) : []
    showsRestart: true
    explained: ["empty", "guessed", "no-hint"]
    endDelay: quiz.ending === "won" ? 0 : 2600
    onwardText: offersChoices ? qsTr("Multiple choice") : ""
    onOnward: {
        Preferences.rememberOwn("chin/multipleChoice", true);
        session.playAgain({ multipleChoice: true });
    }
    headline: quiz.duel ? ending.headline : quiz.won && quiz.ofThings ? qsTr("Well spotted!")
            : quiz.ending === "wholePack" ? qsTr("The whole pack!") : quiz.won ? qsTr("Approved!") : qsTr("Game over")
    detail: quiz.ending === "out" ? qsTr("The one that got away: %1").arg(quiz.name)
          : quiz.ending === "wholePack" && !quiz.ofThings ? qsTr("There is not a chin left to show you. The Seal bows its mighty jaw.") : ""
    figures: {
        if (quiz.duel)
            return Array.from(quiz.totals).map((total, seat) => ({ value: Format.seconds(total), caption: nameOf(seat), best: ending.includes(seat) }));
        return [{ value: quiz.right, caption: qsTr("named"), best: session.bestScore }, { value: quiz.wrong, caption: qsTr("wrong") },
                { value: quiz.won ? Format.time(session.time) : Format.clock(quiz.seconds), caption: qsTr("time"), best: session.bestTime }];
    }

    picture: Item {
        implicitWidth: quiz.ending !== "out" && !mascot.shown ? 0 : Theme.dp(Theme.low ? 64 : Theme.narrow ? 100 : 150)
        implicitHeight: implicitWidth

        Art {
            id: mascot

            readonly property bool shown: Theme.playful && !quiz.ofThings

            visible: quiz.ending !== "out" && shown
            name: quiz.duel ? "emoji/stopwatch" : "icons/mascot"
            size: parent.width
        }

        Picture {
            anchors.fill: parent
            address: quiz.ending === "out" ? quiz.wholePicture : ""
        }
    }

    backdrop: Backdrop {
        anchors.fill: parent
        stage: quiz.milestones
    }

    ChinModel {
        id: quiz

        readonly property bool sealed: phase === "seal"
        readonly property bool waiting: phase === "ready"

        session: page.session
        onHit: {
            Sounds.play("match");
            portrait.cheer();
        }
        onMissed: nearly => Sounds.play(nearly ? "nudge" : "miss")
        onHelped: Sounds.play("hint")
        onMilestoneReached: message => {
            page.say(message);
            Sounds.play("milestone");
        }
        onWaitingChanged: guard.arm()
        onSealedChanged: {
            guard.arm();
            if (sealed) {
                page.celebrate();
                Sounds.play("win");
            }
        }
    }

    table: [
        GridLayout {
            anchors.fill: parent
            visible: page.questioning
            columns: page.beside ? 2 : 1
            columnSpacing: Theme.margin
            rowSpacing: Theme.dp(Theme.compact ? 4 : 16)

            Portrait {
                id: portrait

                model: quiz
                Layout.row: page.beside ? 0 : 1
                Layout.column: 0
                Layout.rowSpan: page.beside ? 3 : 1
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: page.squeezed ? 5 : Theme.low ? 8 : 13
            }

            ColumnLayout {
                Layout.row: 0
                Layout.column: page.beside ? 1 : 0
                Layout.fillHeight: false
                Layout.preferredWidth: 10

                ClassicStatus {
                    visible: !quiz.duel
                    model: quiz
                    brief: page.squeezed
                }

                DuelStatus {
                    visible: quiz.duel
                    model: quiz
                    player: page.nameOf(quiz.turn)
                    brief: page.squeezed
                }
            }

            Notes {
                model: quiz
                brief: page.squeezed
                Layout.row: page.beside ? 1 : 2
                Layout.column: page.beside ? 1 : 0
                Layout.fillWidth: true
                Layout.fillHeight: page.beside
                Layout.preferredWidth: 10
                Layout.preferredHeight: page.beside ? 0 : quiz.name ? Math.min(implicitHeight + Theme.gap, page.height * 0.36)
                                                                    : Theme.room(page.squeezed ? 44 : Theme.compact ? 112 - (answers.pictured ? 30 : 0) : 170)
            }

            AnswerPanel {
                id: answers

                visible: page.ownTurn
                model: quiz
                finds: page.finds
                tall: page.beside && !Theme.compact && !Theme.largePrint && page.height >= Theme.dp(580)
                brief: page.squeezed && page.height < Theme.dp(Theme.landscape ? 250 : 380)
                Layout.row: page.beside ? 2 : 3
                Layout.column: page.beside ? 1 : 0
                Layout.fillHeight: false
                Layout.preferredWidth: 10
                onStirred: guard.arm()
                onVisibleChanged: {
                    if (visible)
                        answers.takeFocus();
                }
            }
        },
        TapGuard { id: guard },
        Seal {
            anchors.fill: parent
            visible: quiz.sealed
            model: quiz
        },
        Interlude {
            anchors.fill: parent
            visible: quiz.waiting && !page.session.over

            Paragraph {
                text: qsTr("Round %1 of %2").arg(quiz.round).arg(quiz.rounds)
                color: Theme.mist
                horizontalAlignment: Text.AlignHCenter
            }

            Heading {
                text: qsTr("Over to %1").arg(page.nameOf(quiz.turn))
                font.pixelSize: Theme.hugeText
                horizontalAlignment: Text.AlignHCenter
            }

            GridLayout {
                columns: Theme.narrow ? 1 : 2
                columnSpacing: Theme.dp(8)
                rowSpacing: Theme.dp(6)

                Repeat {
                    model: quiz.totals.length

                    PlayerPanel {
                        required property int index

                        name: page.nameOf(index)
                        avatar: page.session.avatars[index] ?? ""
                        figure: qsTr("%1 s").arg(Format.seconds(quiz.totals[index] ?? 0))
                        active: index === quiz.turn
                        accent: Theme.own(Theme.sky)
                    }
                }
            }

            buttons: Button {
                id: ready

                visible: page.ownTurn
                onVisibleChanged: focus = visible
                text: qsTr("Ready")
                symbol: "play-fill"
                color: Theme.own(Theme.sky)
                large: true
                Layout.fillWidth: true
                onClicked: quiz.next()
            }
        }
    ]
}
