// A question mark, and four choices.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Item {
    id: art

    readonly property int side: Math.max(0, Math.min(width / 2.15, height * 0.92))

    Row {
        anchors.centerIn: parent
        spacing: art.side * 0.12

        Slab {
            width: art.side
            height: art.side
            radius: art.side * 0.16
            edge: art.side * 0.05
            rotation: -5

            Glyph {
                anchors.centerIn: parent
                symbol: "question-mark"
                color: Theme.brick
                size: Math.round(art.side * 0.78)
            }
        }

        Grid {
            columns: 2
            spacing: art.side * 0.06

            Repeat {
                model: 4

                Slab {
                    id: choice

                    required property int modelData

                    width: art.side * 0.47
                    height: width
                    radius: art.side * 0.1
                    edge: art.side * 0.04
                    color: Theme.choiceColors[modelData]

                    Glyph {
                        anchors.centerIn: parent
                        symbol: Theme.choiceShapes[choice.modelData]
                        color: Theme.over(choice.color)
                        size: Math.round(art.side * 0.24)
                    }
                }
            }
        }
    }
}
