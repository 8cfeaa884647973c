// The campaign's map, with a pin to drag for each quest. With Shift, the arrow keys move a pin too.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Item {
    id: board

    Field {
        id: map

        place: "map"
    }

    Picture {
        id: picture

        anchors.fill: parent
        address: map.picture
        fillMode: Image.Stretch
    }

    PlainMap {
        anchors.fill: parent
        visible: picture.missing
        roads: visible ? Draft.roads : []
    }

    Repeat {
        model: Draft.pins

        Pressable {
            id: pin

            required property int index
            required property string title
            required property real across
            required property real below
            property point dragged

            function moveBy(right: real, lower: real): void {
                Draft.movePin(index, across + right, below + lower);
            }

            x: across * board.width - width / 2 + dragged.x
            y: below * board.height - height / 2 + dragged.y
            z: drag.active ? 1 : 0
            radius: width / 2
            text: qsTr("Pin of %1").arg(title)
            Accessible.description: qsTr("Drag it, or move it with Shift and the arrow keys")
            onClicked: Nav.open("studio/PartPage", { place: "quests[" + index + "]" })

            Shortcut {
                sequence: "Shift+Left"
                enabled: pin.activeFocus
                onActivated: pin.moveBy(-0.05, 0)
            }

            Shortcut {
                sequence: "Shift+Right"
                enabled: pin.activeFocus
                onActivated: pin.moveBy(0.05, 0)
            }

            Shortcut {
                sequence: "Shift+Up"
                enabled: pin.activeFocus
                onActivated: pin.moveBy(0, -0.05)
            }

            Shortcut {
                sequence: "Shift+Down"
                enabled: pin.activeFocus
                onActivated: pin.moveBy(0, 0.05)
            }

            DragHandler {
                id: drag

                target: null
                onActiveTranslationChanged: {
                    if (active)
                        pin.dragged = Qt.point(activeTranslation.x, activeTranslation.y);
                }
                onActiveChanged: {
                    Draft.endRun();
                    if (!active)
                        pin.moveBy(pin.dragged.x / board.width, pin.dragged.y / board.height);
                    pin.dragged = Qt.point(0, 0);
                }
            }

            Rectangle {
                anchors.centerIn: parent
                width: Theme.dp(drag.active ? 44 : 36)
                height: width
                radius: width / 2
                color: Theme.gold
                border.color: Theme.ink
                border.width: Theme.dp(3)

                Label {
                    anchors.centerIn: parent
                    text: pin.index + 1
                    font.pixelSize: Theme.dp(16)
                    heavy: true
                    color: Theme.ink
                    Accessible.ignored: true
                }
            }
        }
    }
}
