// A coloured card with a title, for a group of controls. Given more height, it shows a picture above them.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Slab {
    id: panel

    default property alias items: column.data
    property string title
    // An emoji's name.
    property string art
    property real leastHeight: 0
    property alias spacing: column.spacing
    property alias titleAlignment: heading.horizontalAlignment
    readonly property int padding: Theme.dp(Theme.compact ? 12 : 20)
    readonly property int spare: art ? height - edge - 2 * padding - column.implicitHeight : 0

    implicitHeight: Math.max(leastHeight, column.implicitHeight + 2 * padding + edge)
    radius: Theme.dp(Theme.compact ? 18 : 24)
    Layout.fillWidth: true

    content: [
        Art {
            id: picture

            anchors.horizontalCenter: parent.horizontalCenter
            y: (column.y - height) / 2 + panel.padding / 4
            visible: Theme.playful && size >= Theme.target
            name: panel.art ? "emoji/" + panel.art : ""
            size: Math.min(Theme.dp(240), panel.spare * 0.85)
        },
        ColumnLayout {
            id: column

            x: panel.padding
            y: panel.padding + (picture.visible ? panel.spare : panel.spare / 2)
            width: panel.width - 2 * panel.padding
            spacing: Theme.dp(8)

            Heading {
                id: heading

                visible: text !== ""
                text: panel.title
                color: Theme.over(panel.color)
                font.pixelSize: panel.art && !Theme.compact ? Theme.titleText : Theme.largeText
            }
        }
    ]
}
