// What a room puts round a game's table: its news above, and the chat or the way to join beside it.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Item {
    id: frame

    default property alias content: middle.data
    // Outside a room, the table has all of it.
    property bool present: false
    property bool onlooking: false
    property bool mayInvite: true
    property color accent
    readonly property bool chatBeside: present && !Room.solo && !Room.bigScreen && Theme.landscape && !Theme.compact
    readonly property bool inviting: present && Room.bigScreen && !Theme.compact && mayInvite
    readonly property real sideWidth: chatBeside ? chat.width + Theme.margin
                                    : inviting && Theme.landscape ? invitation.width + Theme.margin : 0

    RoomBanner {
        id: banner

        width: frame.width - frame.sideWidth
        visible: frame.present && text !== ""
        calm: frame.onlooking && !Room.bigScreen ? qsTr("You are watching.") : ""
    }

    Item {
        id: middle

        y: banner.visible ? banner.height + Theme.gap : 0
        width: frame.width - frame.sideWidth
        height: frame.height - y - (frame.inviting && !Theme.landscape ? invitation.height + Theme.gap : 0)
    }

    ChatPanel {
        id: chat

        anchors.right: parent.right
        width: Theme.room(280)
        height: parent.height
        visible: frame.chatBeside
    }

    JoinCard {
        id: invitation

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: Theme.landscape ? Theme.room(200) : parent.width
        visible: frame.inviting
        color: frame.accent
        side: Theme.dp(Theme.landscape ? 160 : 120)
        across: !Theme.landscape
    }
}
