// Two columns, beside each other or one above the other.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

// They are given their widths: in a layout, their wrapped text would keep the height for none.
Item {
    id: sides

    property alias first: first.data
    property alias second: second.data
    required property bool beside
    // The second column's part of the width.
    property real share: 0.5
    property real spacing: Theme.gap

    implicitHeight: Math.max(first.height, second.y + second.height)
    Layout.fillWidth: true

    ColumnLayout {
        id: first

        width: sides.beside ? second.x - Theme.margin : sides.width
        spacing: sides.spacing
    }

    ColumnLayout {
        id: second

        x: sides.width - width
        y: sides.beside ? 0 : first.height + Theme.gap
        width: sides.beside ? Math.round(sides.width * sides.share - Theme.margin / 2) : sides.width
        spacing: sides.spacing
    }
}
