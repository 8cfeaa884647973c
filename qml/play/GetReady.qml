// The countdown before the first round.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Interlude {
    id: countdown

    required property RoundClock clock
    property color accent

    Heading {
        text: qsTr("Get ready!")
        font.pixelSize: Theme.hugeText
        horizontalAlignment: Text.AlignHCenter
        announced: true
    }

    Heading {
        text: countdown.clock.secondsLeft
        color: Theme.legible(countdown.accent)
        font.pixelSize: Theme.dp(Theme.compact ? 80 : 160)
        horizontalAlignment: Text.AlignHCenter
    }
}
