// The ways into someone else's room.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Panel {
    id: panel

    required property RoomList list
    property alias code: field.text

    signal joinWanted(string text)
    signal quickPlayWanted

    function askForCode(): void {
        field.forceActiveFocus();
    }

    title: qsTr("Join a room")
    art: "handshake"
    color: Theme.sky

    Prose {
        visible: !Theme.compact
        text: qsTr("Type the code or the address on the host’s screen.")
    }

    Line {
        spacing: Theme.dp(6)

        TextField {
            id: field

            placeholderText: qsTr("Code, link or address")
            accent: Theme.teal
            font.pixelSize: Theme.bodyText
            inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhUrlCharactersOnly
            onAccepted: panel.joinWanted(text)
        }

        Button {
            text: RoomConnector.busy ? qsTr("Cancel") : qsTr("Join")
            color: Theme.paper
            focus: true
            Layout.fillWidth: Theme.cramped
            Layout.preferredHeight: field.height
            onClicked: RoomConnector.busy ? RoomConnector.cancel() : panel.joinWanted(field.text)
        }
    }

    Line {
        spacing: Theme.dp(6)

        Button {
            text: panel.list.searching ? qsTr("Looking…") : qsTr("Find nearby")
            symbol: "broadcast"
            Layout.fillWidth: true
            onClicked: panel.list.findNearby()
        }

        Button {
            visible: Server.address !== ""
            text: qsTr("Quick play")
            symbol: "lightning"
            Layout.fillWidth: true
            onClicked: panel.quickPlayWanted()
        }
    }

    Button {
        visible: RoomConnector.lastLink !== ""
        text: qsTr("Back to room %1").arg(RoomConnector.lastLink.split("/").pop())
        symbol: "sign-in"
        color: Theme.paper
        Layout.fillWidth: true
        onClicked: panel.joinWanted(RoomConnector.lastLink)
    }
}
