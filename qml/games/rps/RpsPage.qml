// A match of Rock Paper Scissors.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PlayPage {
    id: page

    readonly property bool shared: session.ownSeats.length === 2
    // The second player to throw has taken the screen.
    property bool handedOver: false
    readonly property bool handingOver: shared && rps.thrower >= 0 && rps.ready[1 - rps.thrower] === true && !handedOver
    //: Three keys in a row, for the left hand.
    readonly property var keys: [qsTr("ASD"), "JKL"]

    readonly property string headlineNow: {
        if (rps.counting)
            return arena.beat > 2 ? qsTr("Scissors…") : arena.beat === 2 ? qsTr("Paper…") : qsTr("Rock…");
        return rps.reason || qsTr("First to %n win(s)", "", rps.winsNeeded);
    }
    readonly property string prompt: {
        if (session.over)
            return ending.headline;
        if (rps.thrower < 0)
            return ({ rock: qsTr("You threw rock."), paper: qsTr("You threw paper."), scissors: qsTr("You threw scissors.") })[rps.thrown] ?? "";
        if (handingOver)
            return qsTr("Hand over to %1").arg(nameOf(rps.thrower));
        return shared ? qsTr("%1, throw in secret").arg(nameOf(rps.thrower)) : qsTr("Make your throw");
    }

    game: Games.find("rps")
    leastHeight: Theme.stacked ? Theme.dp(640) : Theme.leastPageHeight
    script: rps.counting ? [] : [rps.reason, session.over ? "" : prompt]
    endDelay: 2000
    againText: qsTr("Rematch")
    detail: Array.of(ending.reason ? "" : rps.reason,
                     session.wins[0] + session.wins[1] > 1 ? qsTr("Matches won: %1–%2").arg(session.wins[0]).arg(session.wins[1]) : "")
                 .filter(part => part).join(". ")
    figures: Array.from(rps.wins).map((wins, seat) => ({ value: wins, caption: nameOf(seat), best: ending.includes(seat) }))
    onHandingOverChanged: guard.arm()
    Keys.onPressed: event => {
        const letter = event.text.toUpperCase();
        const seat = keys.findIndex(row => letter !== "" && row.includes(letter));
        if (seat >= 0 && !event.isAutoRepeat && !covered) {
            rps.throwHand(seat, ["rock", "paper", "scissors"][keys[seat].indexOf(letter)]);
            event.accepted = true;
        }
    }

    RpsModel {
        id: rps

        session: page.session
        onBegan: page.handedOver = false
        onRevealed: {
            page.handedOver = false;
            Sounds.play("reveal");
        }
    }

    table: GridLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.room(760))
        height: parent.height
        columns: Theme.low ? 2 : 1
        columnSpacing: Theme.margin
        rowSpacing: Theme.gap

        ColumnLayout {
            spacing: Theme.dp(Theme.low ? 4 : 10)

            RowLayout {
                spacing: Theme.gap
                Layout.fillHeight: false

                Repeat {
                    model: 2

                    PlayerPanel {
                        required property int index

                        name: page.nameOf(index)
                        member: page.bigScreen ? page.session.members[index] ?? 0 : 0
                        avatar: page.session.avatars[index] ?? ""
                        note: rps.ready[index] ? qsTr("ready") : page.shared && !Theme.compact && !Kiosk.active ? qsTr("keys %1").arg(Array.from(page.keys[index]).join(" ")) : ""
                        figure: rps.wins[index] ?? ""
                        active: index === rps.roundWinner
                        accent: Theme.own(Theme.peach)
                    }
                }
            }

            Arena {
                id: arena

                model: rps
                Layout.fillWidth: true
                Layout.fillHeight: true
            }

            Heading {
                text: page.headlineNow
                font.pixelSize: Theme.titleText
                wrapMode: Text.NoWrap
                horizontalAlignment: Text.AlignHCenter
                announced: true
            }

            Label {
                text: page.prompt || " "
                color: Theme.mist
                horizontalAlignment: Text.AlignHCenter
                Layout.fillWidth: true
            }
        }

        Item {
            visible: !page.watching
            Layout.fillWidth: !Theme.low
            Layout.fillHeight: Theme.low
            Layout.preferredWidth: Theme.room(150)
            Layout.preferredHeight: Theme.dp(Theme.narrow ? 112 : 130)

            TapGuard { id: guard }

            ThrowButtons {
                anchors.fill: parent
                visible: !page.handingOver
                enabled: rps.thrower >= 0
                keys: page.keys[Math.max(0, rps.thrower)]
                onThrown: hand => rps.throwHand(rps.thrower, hand)
            }

            Button {
                anchors.centerIn: parent
                width: Math.min(parent.width, Theme.dp(360))
                visible: page.handingOver
                text: qsTr("I’m ready")
                color: Theme.own(Theme.peach)
                large: true
                onVisibleChanged: focus = visible
                onClicked: page.handedOver = true
            }
        }
    }
}
