// The frame of a knock-out: the bout that this screen follows, or else the bracket.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PlayPage {
    id: page

    // For the game's own model and table.
    readonly property alias bout: pair
    property alias boutTable: boutSlot.data
    // What the game has to say of the bout in play, and of each of its sides.
    property string prompt
    property var sideFigures: []
    property int activeSide: -1

    readonly property int toCome: knockout.rounds - knockout.round
    readonly property string how: ({ walkover: qsTr("The other player did not finish."), lot: qsTr("Lots were drawn."),
                                     speed: qsTr("After two draws, the quicker player wins.") })[knockout.by] ?? ""
    readonly property string status: {
        if (knockout.drawn)
            return qsTr("A draw! Play again.");
        if (knockout.hasBout && knockout.winner < 0)
            return prompt;
        if (toCome === 0 && knockout.hasBout)
            return Array.of(ending.headline, how).filter(part => part).join(" ");
        const fate = ({ bye: qsTr("You have no opponent in this round, so you go through."), through: qsTr("You are through!"),
                        out: qsTr("You are out. Stay to watch the final!") })[knockout.fate] ?? (watching ? "" : qsTr("You are watching."));
        return Array.of(fate, knockout.hasBout ? how : "").filter(part => part).join(" ");
    }

    title: Theme.narrow ? qsTr("Knock-out") : game.title
    alwaysLive: true
    endDelay: ending.cause === "finished" ? 2500 : 0

    ownEnding: RoomResults {
        frame: page

        places: Bracket {
            model: knockout
            accent: page.game.color
            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(leastHeight, Theme.dp(Theme.compact ? 0 : 360))
        }
    }

    Session { id: pair }

    KnockoutModel {
        id: knockout

        session: page.session
        bout: pair
        mostColumns: Theme.cramped ? 1 : Theme.compact ? 2 : page.watching && !page.session.over ? 4 : 3
    }

    table: [
        ColumnLayout {
            anchors.fill: parent
            visible: knockout.phase !== "ready"
            spacing: Theme.dp(Theme.compact ? 4 : 10)

            RoundClock {
                id: roundClock

                text: [qsTr("The final"), qsTr("Semi-finals"), qsTr("Quarter-finals")][page.toCome]
                      ?? qsTr("Round %1 of %2").arg(knockout.round).arg(knockout.rounds)
                length: knockout.length
                seconds: knockout.seconds
                urgent: knockout.phase === "asking"
                accent: page.game.color
            }

            RowLayout {
                visible: knockout.hasBout
                spacing: Theme.gap
                Layout.fillHeight: false

                Repeat {
                    model: 2

                    PlayerPanel {
                        required property int index

                        name: pair.names[index] ?? ""
                        member: page.bigScreen ? pair.members[index] ?? 0 : 0
                        avatar: pair.avatars[index] ?? ""
                        figure: page.sideFigures[index] ?? ""
                        active: index === (knockout.winner < 0 ? page.activeSide : knockout.winner)
                        accent: page.game.color
                    }
                }
            }

            Heading {
                visible: text !== ""
                text: page.status
                font.pixelSize: Theme.compact ? Theme.bodyText : Theme.titleText
                horizontalAlignment: Text.AlignHCenter
                announced: true
            }

            Item {
                id: boutSlot

                visible: knockout.hasBout
                enabled: knockout.fate === "playing" && !knockout.drawn
                Layout.fillWidth: true
                Layout.fillHeight: true
            }

            Bracket {
                visible: !knockout.hasBout
                model: knockout
                accent: page.game.color
                Layout.fillWidth: true
                Layout.fillHeight: true
            }
        },
        GetReady {
            anchors.fill: parent
            visible: knockout.phase === "ready"
            clock: roundClock
            accent: page.game.color
        }
    ]
}
