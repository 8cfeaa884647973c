// A figure with its caption.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Rectangle {
    id: stat

    property string value
    property string caption
    property bool light: false
    property bool highlighted: false

    implicitWidth: Theme.dp(64)
    implicitHeight: Theme.room(Theme.compact ? 54 : 64)
    radius: Theme.radius
    color: highlighted ? Theme.gold : light ? Theme.paperShade : Theme.well
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.maximumHeight: implicitHeight
    Accessible.role: Accessible.StaticText
    Accessible.name: caption + ": " + value

    Column {
        anchors.centerIn: parent
        spacing: -Theme.dp(4)

        Label {
            width: stat.width - Theme.dp(8)
            text: stat.value
            heavy: true
            color: Theme.over(stat.color)
            font.pixelSize: Theme.titleText
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }

        Label {
            width: stat.width - Theme.dp(8)
            text: stat.caption
            color: stat.light || stat.highlighted ? Theme.inkSoft : Theme.mist
            font.pixelSize: Theme.smallText
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }
}
