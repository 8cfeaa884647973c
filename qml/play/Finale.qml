// Leaves the last move in view for a moment, and then marks the end with a sound, and a win with confetti.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Confetti {
    id: finale

    required property Verdict verdict
    required property bool over
    // Something is being looked at, and the end waits for it.
    required property bool held
    // It cheers for whoever wins.
    required property bool bigScreen
    property int delay: 1300
    property bool reached: false

    onOverChanged: reached = false

    Timer {
        running: finale.over && !finale.reached && !finale.held && Voice.saying === ""
        interval: Theme.still ? finale.delay / 2 : finale.delay
        onTriggered: {
            const verdict = finale.verdict;
            const cheers = verdict.won || (finale.bigScreen && verdict.winners.length > 0) || verdict.decision === "together";
            const lost = verdict.session.ownSeats.length > 0 && verdict.session.outcome === "lost";
            finale.reached = true;
            Sounds.play(cheers ? "win" : lost ? "lose" : "draw");
            if (cheers)
                finale.burst();
        }
    }
}
