// Under a party's invitation: the way to help with getting in, once there is reason to offer it.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: note

    signal helpWanted

    visible: !Kiosk.active && (PartyAddress.nobodyJoined || PartyAddress.others.length > 0)
    spacing: Theme.dp(6)

    Paragraph {
        visible: PartyAddress.nobodyJoined
        text: qsTr("Nobody has got in yet. Phones must be on the same Wi-Fi as this device.")
        color: Theme.bright
        horizontalAlignment: Text.AlignHCenter
        announced: true
    }

    Button {
        text: qsTr("Can’t they join?")
        symbol: "question"
        Layout.fillWidth: true
        onClicked: note.helpWanted()
    }
}
