// A game that X has won.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Item {
    id: art

    readonly property int side: Math.max(0, Math.min(width, height)) / 3.2

    Grid {
        anchors.centerIn: parent
        columns: 3
        spacing: Math.round(art.side * 0.09)

        Repeat {
            model: 9

            Rectangle {
                id: square

                required property int index

                width: art.side
                height: art.side
                radius: art.side * 0.22
                color: Theme.paper

                Mark {
                    anchors.fill: parent
                    letter: "xo..xo..x".charAt(square.index)
                }
            }
        }
    }
}
