// A centred column that scrolls when it is too long.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlour

Item {
    id: scroller

    default property alias content: column.data
    property alias spacing: column.spacing
    property real maximumWidth: width
    // Whatever has Layout.fillHeight grows into the room that is left.
    property bool fills: false
    property alias markColor: mark.color
    // Focus rings and the scroll mark lie this far outside the column.
    readonly property int inset: Theme.dp(8)

    function toTop(): void {
        flickable.contentY = 0;
    }

    implicitHeight: column.implicitHeight

    Flickable {
        id: flickable

        anchors.fill: parent
        anchors.margins: -Theme.dp(2)
        anchors.leftMargin: -scroller.inset
        anchors.rightMargin: -scroller.inset
        contentHeight: column.implicitHeight + 2 * column.y
        interactive: contentHeight > height + 1
        clip: interactive
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollMark { id: mark }

        ColumnLayout {
            id: column

            x: Math.round((flickable.width - width) / 2)
            y: Theme.dp(2)
            width: Math.min(scroller.width, scroller.maximumWidth)
            height: Math.max(implicitHeight, scroller.fills ? Math.min(scroller.height, Layout.maximumHeight) : 0)
            spacing: Theme.gap
        }
    }
}
