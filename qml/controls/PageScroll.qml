// Gives its content its own height, or more if large text needs that, and then scrolls.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Parlour

Flickable {
    property real leastHeight: 0

    contentHeight: Math.max(height, leastHeight)
    interactive: contentHeight > height + 1
    clip: interactive
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollMark {}
}
