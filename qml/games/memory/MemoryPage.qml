// A game of Memory.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PlayPage {
    id: page

    readonly property bool versus: session.seatCount > 1
    readonly property bool lost: memory.phase === "outOfTime" || memory.phase === "outOfReveals"
    // The largest grids need all of a phone's height.
    readonly property bool crowded: Theme.narrow && !Theme.landscape && !Theme.largePrint && memory.pairs > 28
    // With large text a lowered kiosk is too short for a stack, so the counters go beside the cards.
    readonly property bool squat: Theme.stacked && Theme.area.width > Theme.area.height
    readonly property bool sideways: Theme.landscape || squat
    readonly property bool low: Theme.low || squat
    readonly property string note: finds.exhibition ? memory.found : Array.of(memory.found, memory.fact, memory.credit).filter(part => part).join(" · ")
    readonly property bool threes: memory.twist === "threes"
    readonly property string twistRule: (game as MemoryInfo).twistRules[memory.twist] ?? ""
    readonly property string progress: threes ? qsTr("%1 of %2 threes").arg(memory.pairsFound).arg(memory.pairs)
                                              : qsTr("%1 of %n pair(s)", "", memory.pairs).arg(memory.pairsFound)
    readonly property string prompt: {
        if (memory.phase === "dealing" || memory.phase === "peek")
            return qsTr("Take a good look!");
        return versus && !session.over ? qsTr("%1 to play").arg(nameOf(memory.turn)) : progress;
    }

    game: Games.find("memory")
    // The cards stay in view together, and it is the fact under them that needs scrolling to.
    leastHeight: sideways ? (versus || !Theme.largePrint ? Theme.leastPageHeight : Theme.dp(400)) : Theme.stacked ? Theme.dp(640) + 7 * Theme.smallText : Theme.leastPageHeight
    presentsFinds: true
    endDelay: finds.exhibition && !lost ? 0 : 1300
    rules: game.rules.concat(twistRule || [])
    againText: lost ? qsTr("Retry") : qsTr("Play again")
    onwardText: memory.nextLevel > 0 ? qsTr("Next level") : ""
    headline: versus || ending.reason ? ending.headline : ({ outOfTime: qsTr("Out of time"), outOfReveals: qsTr("No flips left!") })[memory.phase]
                                 ?? (threes ? qsTr("All found!") : qsTr("All pairs found!"))
    figures: {
        if (versus)
            return Array.from(memory.pairsBySeat).map((pairs, seat) => ({ value: pairs, caption: nameOf(seat), best: ending.includes(seat) }));
        return [{ value: Format.clock(memory.seconds), caption: qsTr("time"), best: session.bestTime },
                { value: memory.reveals, caption: qsTr("flip(s)", "", memory.reveals) },
                lost ? { value: memory.pairsFound + "/" + memory.pairs, caption: qsTr("pairs") }
                     : { value: Format.number(session.score), caption: qsTr("score"), best: session.bestScore }];
    }
    onOnward: session.playAgain({ level: memory.nextLevel })

    MemoryModel {
        id: memory

        session: page.session
        onBegan: {
            Sounds.play("deal");
            page.tell([page.twistRule || page.game.tagline]);
        }
        onTraded: (cell, other) => Announcer.say(qsTr("Cards %1 and %2 have traded places.").arg(cell + 1).arg(other + 1))
        onRevealed: (name, voice, tune) => {
            Announcer.say(name);
            page.tell([voice || tune > 0 ? "" : name]);
            if (tune > 0)
                Sounds.play("tune-" + tune);
            else if (voice)
                Sounds.playMedia(voice);
            else
                Sounds.play("flip");
        }
        onMissed: {
            Announcer.say(qsTr("Not a pair."));
            // It would drown the card's own sound.
            if (twist !== "sounds")
                Sounds.play("miss");
        }
        onTurnedBack: Sounds.play("unflip")
        onMatched: (name, sound) => {
            Announcer.say(qsTr("A pair! %1.").arg(page.progress) + " " + page.note);
            page.tell([name, fact]);
            if (twist === "sounds")
                return;
            if (sound)
                Sounds.playMedia(sound);
            else
                Sounds.play("match");
        }
    }

    table: GridLayout {
        anchors.fill: parent
        columns: page.sideways ? 2 : 1
        columnSpacing: page.low ? Theme.gap : Theme.margin
        rowSpacing: Theme.dp(page.crowded ? 2 : Theme.compact ? 4 : 14)

        GridLayout {
            columns: page.sideways ? 1 : Theme.cramped && page.versus ? 2 : 4
            columnSpacing: Theme.dp(6)
            rowSpacing: Theme.dp(page.low ? 4 : 10)
            Layout.fillWidth: !page.sideways
            Layout.fillHeight: false
            Layout.maximumHeight: page.crowded ? Theme.dp(54) : Infinity
            Layout.preferredWidth: Theme.room(page.low ? 92 : 220)

            Stat {
                visible: !page.versus && (memory.timeLimit > 0 || !Preferences.untimed)
                value: Format.clock(memory.timeLimit > 0 ? memory.timeLimit - memory.seconds : memory.seconds)
                caption: memory.timeLimit > 0 ? qsTr("time left") : qsTr("time")
                highlighted: memory.timeLimit > 0 && memory.timeLimit - memory.seconds <= 10
            }

            Stat {
                visible: !page.versus
                value: memory.revealLimit > 0 ? memory.reveals + "/" + memory.revealLimit : memory.reveals
                caption: qsTr("flip(s)", "", memory.revealLimit || memory.reveals)
                highlighted: memory.revealLimit > 0 && memory.revealLimit - memory.reveals <= 6
            }

            Stat {
                visible: !page.versus && !(page.sideways && Theme.largePrint)
                value: "×" + memory.streak
                caption: qsTr("streak")
            }

            Repeat {
                model: page.versus ? page.session.seatCount : 0

                PlayerPanel {
                    required property int index

                    name: page.nameOf(index)
                    member: page.bigScreen ? page.session.members[index] ?? 0 : 0
                    avatar: page.session.avatars[index] ?? ""
                    figure: memory.pairsBySeat[index] ?? ""
                    note: memory.headStarts[index] > 0 ? qsTr("began with %1").arg(memory.headStarts[index]) : ""
                    active: index === memory.turn && !page.session.over
                }
            }
        }

        MemoryBoard {
            model: memory
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rowSpan: page.sideways ? 2 : 1
            // Each card has a rim of its own, and the outer ones should line up with the counters.
            Layout.leftMargin: Theme.narrow && !page.sideways ? -Theme.dp(4) : 0
            Layout.rightMargin: Layout.leftMargin
        }

        ColumnLayout {
            spacing: Theme.dp(Theme.compact ? 3 : 8)
            Layout.fillWidth: !page.sideways
            Layout.fillHeight: page.sideways
            Layout.preferredWidth: Theme.room(page.low ? 92 : 220)

            Paragraph {
                visible: !page.crowded
                text: page.prompt
                announced: text !== page.progress
                color: text === page.progress ? Theme.mist : Theme.bright
                font.pixelSize: Theme.compact ? Theme.smallText : Theme.bodyText
                Layout.topMargin: page.sideways ? Theme.dp(4) : 0
            }

            ProgressBar {
                visible: !page.crowded
                value: memory.pairsFound / memory.pairs
                Layout.fillWidth: true
            }

            // It keeps its room when empty, so that the cards never move.
            Paragraph {
                visible: !page.low
                text: page.note || page.twistRule || (page.crowded ? page.prompt : "")
                font.pixelSize: Theme.compact ? Theme.smallText : Theme.bodyText
                verticalAlignment: Text.AlignTop
                fontSizeMode: Text.Fit
                minimumPixelSize: Theme.dp(11)
                elide: Text.ElideRight
                excerpt: true
                Layout.fillHeight: page.sideways
                Layout.preferredHeight: font.pixelSize * (Theme.cramped ? 5.5 : 2.75)
            }

            Item {
                visible: page.low
                Layout.fillHeight: true
            }
        }
    }

    // A phone on its side has no room under the cards, so the fact goes beside the title.
    aside: low && !ended ? note || twistRule : ""
    asideIsExcerpt: true
}
