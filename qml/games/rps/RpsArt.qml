// The three hands.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Item {
    id: art

    Row {
        anchors.centerIn: parent

        Repeat {
            model: ["rock", "paper", "scissors"]

            Hand {
                required property int index
                required property string modelData

                hand: modelData
                size: Math.floor(Math.min(art.width / 3, art.height * 0.85))
                y: index === 1 ? 0 : size * 0.14
                rotation: 12 * (index - 1)
            }
        }
    }
}
