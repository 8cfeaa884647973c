// A racer's place and points.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Well {
    id: line

    required property string name
    required property string avatar
    required property int place
    required property int points
    required property bool own
    property string note
    property color noteColor: Theme.mist

    implicitHeight: Math.max(Theme.room(38), row.implicitHeight + Theme.dp(6))
    radius: Theme.dp(12)
    color: own ? Theme.raised : Theme.well
    Layout.fillWidth: true

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: Theme.dp(6)
        anchors.rightMargin: Theme.dp(12)
        spacing: Theme.dp(8)

        Label {
            text: line.place
            heavy: true
            color: Theme.mist
            horizontalAlignment: Text.AlignHCenter
            Layout.preferredWidth: Theme.room(24)
        }

        Art {
            visible: !Theme.cramped
            name: line.avatar ? "emoji/" + line.avatar : ""
            size: Theme.dp(26)
        }

        Line {
            spacing: Theme.cramped ? 0 : Theme.dp(8)

            Label {
                text: line.name
                heavy: true
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }

            Label {
                text: line.note
                wraps: true
                color: line.noteColor
                font.pixelSize: Theme.smallText
                horizontalAlignment: Theme.cramped ? Text.AlignLeft : Text.AlignRight
                Layout.preferredHeight: contentHeight
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }
        }

        Label {
            text: Format.number(line.points)
            heavy: true
            color: Theme.gold
            horizontalAlignment: Text.AlignRight
            Layout.preferredWidth: Theme.room(54)
        }
    }
}
