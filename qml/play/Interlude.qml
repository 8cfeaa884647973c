// A full stop in a game, such as the wait before a turn.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

ColumnLayout {
    default property alias content: scroller.content
    property alias buttons: row.data

    spacing: Theme.gap

    Item { Layout.fillHeight: true }

    Scroller {
        id: scroller

        maximumWidth: Theme.column
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.maximumHeight: implicitHeight
    }

    Line {
        id: row

        spacing: Theme.gap
        Layout.fillHeight: false
        Layout.maximumWidth: Theme.column
        Layout.alignment: Qt.AlignHCenter
    }

    Item { Layout.fillHeight: true }
}
