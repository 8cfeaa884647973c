// A short shower of paper over its whole area.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Item {
    id: confetti

    property real progress: 1
    readonly property var colors: [Theme.gold, Theme.sky, Theme.leaf, Theme.peach, Theme.lilac]

    function burst(): void {
        if (!Theme.still)
            fall.restart();
    }

    NumberAnimation {
        id: fall

        target: confetti
        property: "progress"
        from: 0
        to: 1
        duration: 2200
    }

    Repeat {
        model: fall.running ? 48 : 0

        Rectangle {
            required property int index
            readonly property real lane: Math.random()
            readonly property real pace: 1.3 + Math.random()

            x: confetti.width * lane + Math.sin(confetti.progress * 9 + index) * Theme.dp(24)
            y: confetti.height * (confetti.progress * pace - 0.25 * (index % 7) / 7) - height
            width: Theme.dp(9)
            height: Theme.dp(15)
            radius: Theme.dp(2)
            rotation: confetti.progress * 500 * pace + index * 40
            color: confetti.colors[index % 5]
        }
    }
}
