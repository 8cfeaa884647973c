// Stars that fly out from the middle of its area, for a small win.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Item {
    id: ring

    // Nothing shows at 0 or 1.
    property real progress: 0
    property int count: 10
    property int starSize: Math.min(width, height) / 7

    function burst(): void {
        if (!Theme.still)
            flight.restart();
    }

    NumberAnimation {
        id: flight

        target: ring
        property: "progress"
        from: 0
        to: 1
        duration: 900
        easing.type: Easing.OutQuad
    }

    Repeat {
        model: ring.progress > 0 && ring.progress < 1 ? ring.count : 0

        Glyph {
            required property int index
            readonly property real reach: 0.25 + 0.45 * ring.progress
            readonly property real angle: 2 * Math.PI * index / ring.count

            x: (ring.width - size) / 2 + ring.width * reach * Math.cos(angle)
            y: (ring.height - size) / 2 + ring.height * reach * Math.sin(angle)
            symbol: "star-fill"
            color: Theme.gold
            size: ring.starSize
            opacity: 1.4 - 1.4 * ring.progress * ring.progress
        }
    }
}
