// A knock-out of Rock Paper Scissors.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

KnockoutPage {
    id: page

    game: Games.forMode("rps", "knockout")
    prompt: rps.counting ? qsTr("Rock, paper, scissors…") : rps.reason || (rps.thrower >= 0 ? qsTr("Make your throw") : qsTr("Waiting for a throw…"))
    sideFigures: Array.from(rps.wins)
    activeSide: rps.roundWinner

    RpsModel {
        id: rps

        session: page.bout
        onRevealed: Sounds.play("reveal")
    }

    boutTable: GridLayout {
        anchors.fill: parent
        columns: Theme.low ? 2 : 1

        Arena {
            model: rps
            Layout.fillWidth: true
            Layout.fillHeight: true
        }

        ThrowButtons {
            visible: page.bout.ownSeats.length > 0
            enabled: rps.thrower >= 0
            columns: 3
            Layout.fillHeight: false
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.dp(112)
            onThrown: hand => rps.throwHand(rps.thrower, hand)
        }
    }
}
