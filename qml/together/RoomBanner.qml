// One line on how things stand: a dropped connection or a countdown, or else something calm.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Rectangle {
    id: banner

    property string calm
    readonly property string text: Room.warning || calm

    implicitHeight: label.implicitHeight + Theme.dp(Theme.compact ? 8 : 16)
    radius: Theme.dp(12)
    color: Room.warning ? Theme.peach : Theme.raised

    Label {
        id: label

        anchors.centerIn: parent
        width: parent.width - Theme.dp(20)
        text: banner.text
        color: Theme.over(banner.color)
        font.pixelSize: Theme.compact ? Theme.sp(14) : Theme.bodyText
        wraps: true
        horizontalAlignment: Text.AlignHCenter
        announced: true
    }
}
