// Memory for everyone: a player's own board, or for those who watch or have finished, who is ahead.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PlayPage {
    id: page

    readonly property bool atBoard: !watching && field.place === 0

    game: Games.forMode("memory", "everyone")
    title: game.title
    alwaysLive: true

    ownEnding: RoomResults {
        frame: page
        leaders: field.top
        ownPlace: field.place > 0 ? qsTr("Place %1").arg(field.place) : ""
    }

    MemoryModel {
        id: memory

        session: page.session
        onRevealed: name => {
            Announcer.say(name);
            page.tell([name]);
            Sounds.play("flip");
        }
        onMissed: Announcer.say(qsTr("Not a pair."))
        onMatched: Sounds.play("match")
    }

    EveryoneModel {
        id: field

        session: page.session
        onCleared: Sounds.play("milestone")
    }

    table: [
        ColumnLayout {
            anchors.fill: parent
            visible: field.phase !== "ready"
            spacing: Theme.dp(Theme.compact ? 4 : 12)

            RoundClock {
                id: roundClock

                text: page.atBoard ? qsTr("%1 of %n pair(s)", "", memory.pairs).arg(memory.pairsFound)
                                   : qsTr("%1 of %2 have finished").arg(field.finished).arg(field.playing)
                length: field.length
                seconds: field.seconds
                progress: page.atBoard ? memory.pairsFound / memory.pairs : field.finished / Math.max(1, field.playing)
                accent: Theme.accent
            }

            MemoryBoard {
                visible: page.atBoard
                model: memory
                Layout.fillWidth: true
                Layout.fillHeight: true
            }

            Scroller {
                visible: !page.atBoard
                spacing: Theme.dp(8)
                Layout.fillWidth: true
                Layout.fillHeight: true

                Heading {
                    text: field.place > 0 ? qsTr("Place %1").arg(field.place) : field.top.count > 0 ? qsTr("Who is ahead") : qsTr("Find the pairs on your phone!")
                    font.pixelSize: Theme.hugeText
                    horizontalAlignment: Text.AlignHCenter
                    announced: true
                }

                Repeat {
                    model: field.top

                    RankLine {
                        figure: qsTr("%1 of %2").arg(Math.round(progress * field.pairs)).arg(field.pairs)
                        textSize: large ? Theme.sp(32) : Theme.largeText
                    }
                }
            }
        },
        GetReady {
            anchors.fill: parent
            visible: field.phase === "ready"
            clock: roundClock
            accent: Theme.accent
        }
    ]
}
