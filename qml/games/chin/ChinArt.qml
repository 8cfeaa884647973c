// Three snapshots of chins.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Item {
    id: art

    readonly property int side: Math.max(0, Math.min(width / 2.1, height * 0.98))
    // Short of room, they lie closer and hide more of each other.
    readonly property real spread: Math.min(side * 0.9, (width - side * 1.1) / 2)

    Repeat {
        model: [{ face: "02", place: -1 }, { face: "03", place: 1 }, { face: "01", place: 0 }]

        Rectangle {
            id: snapshot

            required property var modelData

            x: (art.width - width) / 2 + modelData.place * art.spread
            y: (art.height - height) / 2 + (modelData.place ? 0.05 : -0.04) * art.side
            width: art.side
            height: art.side * 0.82
            radius: art.side * 0.07
            rotation: modelData.place * 7
            color: Theme.paper
            antialiasing: true

            Image {
                anchors.fill: parent
                anchors.margins: art.side * 0.05
                source: art.side > 0 ? "image://art/portraits/face-" + snapshot.modelData.face + "?/0.17/0.53/0.66/0.42" : ""
                sourceSize.width: art.side
                sourceSize.height: art.side
            }

            // The software renderer leaves a turned picture's edges jagged, so the frame lies over them.
            Rectangle {
                anchors.fill: parent
                radius: snapshot.radius
                color: "transparent"
                border.color: Theme.paper
                border.width: art.side * 0.05 + 1.5
                antialiasing: true
            }
        }
    }
}
