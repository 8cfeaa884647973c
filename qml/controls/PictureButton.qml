// One of several to choose from in a grid: a picture with its name. It grows where there is room.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Pressable {
    id: button

    property alias picture: frame.data
    property string title: text
    property string detail
    property bool current: false
    property color accent: Theme.accent
    property int leastPictureHeight: Theme.dp(Theme.compact ? 54 : 74)
    property int mostPictureHeight: leastPictureHeight
    readonly property color textColor: current ? Theme.over(accent) : Theme.text

    implicitHeight: leastPictureHeight + name.contentHeight + (detail ? more.contentHeight : 0)
    Layout.fillHeight: true
    Layout.fillWidth: true
    Layout.preferredWidth: Theme.target
    Layout.maximumHeight: implicitHeight + Math.max(Theme.dp(40), mostPictureHeight - leastPictureHeight)
    Accessible.role: Accessible.RadioButton
    Accessible.checked: current

    Slab {
        anchors.fill: parent
        color: button.current ? button.accent : Theme.raised
        sunk: button.down || button.current

        Item {
            id: frame

            x: Theme.dp(8)
            y: x
            width: parent.width - 2 * x
            height: words.y - y - Theme.dp(button.height > Theme.dp(130) ? 6 : 2)
        }

        Column {
            id: words

            x: Theme.dp(4)
            y: parent.height - height - Theme.dp(button.height > Theme.dp(130) ? 8 : 4)
            width: parent.width - 2 * x

            Words {
                id: name

                text: button.title
                heavy: true
                font.pixelSize: button.width > Theme.room(200) ? Theme.bodyText : Theme.smallText
            }

            Words {
                id: more

                visible: text !== ""
                text: button.detail
                font.pixelSize: Theme.smallText
            }
        }
    }

    component Words: Label {
        width: words.width
        height: contentHeight
        color: button.textColor
        wraps: true
        lineHeight: 0.85
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}
