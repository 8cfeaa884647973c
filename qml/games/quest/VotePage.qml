// Quest for a room: the story, the ballot and its tally.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PlayPage {
    id: page

    readonly property string ambience: visible && bigScreen && !session.paused ? quest.ambience : ""
    readonly property bool barInHeader: Theme.landscape && !Theme.compact
    readonly property string status: {
        if (ballot.tie !== "")
            return ({ open: CurrentRoom.owner ? qsTr("A tie! Press one, or draw lots.") : qsTr("A tie! The host decides."),
                      host: qsTr("A tie. The host has decided."), lot: qsTr("A tie. Lots were drawn.") })[ballot.tie];
        if (ballot.phase === "revealed" || watching)
            return qsTr("%1 of %2 have voted").arg(ballot.cast).arg(ballot.playing);
        return ballot.canVote ? qsTr("Vote!") : ballot.voting ? qsTr("Waiting for the others…") : qsTr("You can join in from the next question.");
    }

    game: Games.forMode("quest", "vote")
    title: (!ended && quest.title) || game.title
    script: ended ? [quest.title, quest.text, quest.fate] : ballot.phase === "ready" ? [] : Array.of(quest.text, quest.warning).concat(ballot.phase === "asking" ? Array.from(quest.ways) : [])
    alwaysLive: true
    endDelay: 0
    onAmbienceChanged: Sounds.ambience = ambience
    Component.onDestruction: Sounds.ambience = ""

    badge: HeroBar {
        visible: page.barInHeader && quest.stats.count > 0
        model: quest
        avatar: "person-mage"
        Layout.preferredWidth: Math.min(implicitWidth, page.width * 0.4)
    }

    ownEnding: RoomResults {
        frame: page
        headline: quest.phase === "end" ? quest.title : page.ending.headline
        hasReport: false
        placesShare: 0.7

        notes: Picture {
            visible: !missing && quest.phase === "end"
            address: quest.picture
            resolution: Theme.dp(320)
            Layout.preferredWidth: Theme.dp(Theme.compact ? 100 : 300)
            Layout.preferredHeight: Layout.preferredWidth
            Layout.alignment: Qt.AlignHCenter
        }

        places: Panel {
            visible: quest.phase === "end"
            art: "open-book"
            leastHeight: page.beside && !Theme.compact ? Theme.area.height * 0.68 : 0

            Telling {
                story: Array.of(quest.text, quest.fate).filter(part => part).join("\n\n")
                font.pixelSize: Theme.sp(Theme.compact ? 14 : story.length < 300 ? 32 : 21)
            }
        }
    }

    QuestModel {
        id: quest

        session: page.session
        onActed: sound => {
            if (sound && page.bigScreen)
                Sounds.playMedia(sound);
            else
                Sounds.play(dice.length > 0 ? "dice" : "reveal");
        }
    }

    VoteModel {
        id: ballot

        session: page.session
        onMovedOn: {
            guard.arm();
            scroll.contentY = 0;
        }
    }

    table: [
        PageScroll {
            id: scroll

            anchors.fill: parent
            visible: ballot.phase !== "ready"
            leastHeight: whole.implicitHeight

            ColumnLayout {
                id: whole

                anchors.fill: parent
                spacing: Theme.dp(Theme.compact ? 4 : 10)

                RoundClock {
                    id: roundClock

                    text: page.status
                    length: ballot.length
                    seconds: ballot.seconds
                    urgent: ballot.phase === "asking"
                    accent: Theme.own(Theme.leaf)
                }

                Warning { text: quest.warning }

                StoryCard {
                    quest: quest
                    across: scroll.width
                    Layout.fillHeight: true
                }

                GridLayout {
                    id: choices

                    columns: scroll.width > Theme.room(560) && ballot.ballot.count > 1 ? 2 : 1
                    columnSpacing: Theme.dp(8)
                    rowSpacing: Theme.dp(4)
                    Layout.fillHeight: false

                    Repeat {
                        model: ballot.ballot

                        BallotChoice {
                            vote: ballot
                            across: scroll.width / choices.columns
                            focus: index === 0 && ballot.canVote
                            Layout.fillWidth: true
                            Layout.fillHeight: true
                            Layout.preferredWidth: 1
                        }
                    }
                }
            }
        },
        GetReady {
            anchors.fill: parent
            visible: ballot.phase === "ready"
            clock: roundClock
            accent: Theme.own(Theme.leaf)
        },
        TapGuard { id: guard }
    ]
}
