// Three cards in a fan.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Item {
    id: art

    readonly property int side: Math.min(width / 2.3, height / 1.2)
    // Short of room, they lie closer and hide more of each other.
    readonly property real spread: Math.min(side * 0.88, (width - side * 1.15) / 2)

    CardBack {
        x: (art.width - width) / 2 - art.spread
        y: (art.height - height) / 2 + art.side * 0.04
        width: art.side
        height: art.side * 1.06
        rotation: -10
    }

    Repeat {
        model: 2

        CardFront {
            required property int index

            x: (art.width - width) / 2 + index * art.spread
            y: (art.height - height) / 2 + art.side * (index * 0.08 - 0.04)
            width: art.side
            height: art.side * 1.06
            rotation: index * 11 - 2

            Art {
                anchors.centerIn: parent
                name: "emoji/owl"
                size: Math.round(art.side * 0.72)
            }
        }
    }
}
