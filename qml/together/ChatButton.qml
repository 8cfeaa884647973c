// Opens the chat, and counts what has not been read.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

IconButton {
    text: CurrentRoom.unread > 0 ? qsTr("Chat, %1 unread").arg(CurrentRoom.unread) : qsTr("Chat")
    symbol: "chat-circle-dots"

    Rectangle {
        x: parent.width - width - Theme.dp(2)
        y: Theme.dp(4)
        width: Math.max(height, count.implicitWidth + Theme.dp(8))
        height: Theme.dp(18)
        visible: CurrentRoom.unread > 0
        radius: height / 2
        color: Theme.gold

        Label {
            id: count

            anchors.centerIn: parent
            text: Math.min(CurrentRoom.unread, 99)
            heavy: true
            color: Theme.ink
            font.pixelSize: Theme.dp(12)
            Accessible.ignored: true
        }
    }
}
