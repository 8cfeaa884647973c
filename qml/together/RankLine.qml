// A player's place and points.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Well {
    id: line

    required property string name
    required property string avatar
    required property int place
    required property int points
    required property bool own
    property string note
    property color noteColor: Theme.mist
    // For the back of a classroom.
    readonly property bool large: CurrentRoom.bigScreen && !Theme.compact
    readonly property int textSize: large ? Theme.largeText : Theme.bodyText

    implicitHeight: Theme.room(Theme.cramped ? 76 : large ? 48 : 40)
    radius: Theme.dp(12)
    color: own ? Theme.raised : Theme.well
    Layout.fillWidth: true

    RowLayout {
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
            size: Theme.dp(line.large ? 34 : 26)
        }

        Line {
            spacing: Theme.cramped ? 0 : Theme.dp(8)

            Label {
                text: line.name
                heavy: true
                font.pixelSize: line.textSize
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }

            Label {
                text: line.note
                wraps: true
                clip: true
                fontSizeMode: Text.Fit
                minimumPixelSize: Theme.dp(10)
                color: line.noteColor
                font.pixelSize: Theme.smallText
                horizontalAlignment: Theme.cramped ? Text.AlignLeft : Text.AlignRight
                Layout.preferredHeight: 1
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }
        }

        Label {
            text: Format.number(line.points)
            heavy: true
            color: Theme.gold
            font.pixelSize: line.textSize
            horizontalAlignment: Text.AlignRight
            Layout.preferredWidth: Theme.room(line.large ? 66 : 54)
        }
    }
}
