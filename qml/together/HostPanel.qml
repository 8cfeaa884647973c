// The ways to open a room, and the results of earlier ones.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Panel {
    id: panel

    readonly property bool hasServer: Server.address !== ""

    // See LobbyPage.venue.
    signal hostingWanted(string venue)

    title: qsTr("Invite others")
    art: "party-popper"
    color: Theme.gold

    Prose { text: qsTr("Everyone on your Wi-Fi can join from a phone, by scanning a code. They need no app, account or internet.") }

    Prose {
        visible: panel.hasServer
        text: qsTr("A room on the server is for people anywhere.")
    }

    Button {
        text: qsTr("Host a party")
        color: Theme.paper
        large: !Theme.compact
        Layout.fillWidth: true
        onClicked: panel.hostingWanted("party")
    }

    Line {
        spacing: Theme.dp(6)

        Button {
            visible: panel.hasServer
            text: qsTr("Host on the server")
            Layout.fillWidth: true
            onClicked: Nav.asGrownUp(() => panel.hostingWanted("server"))
        }

        Button {
            text: qsTr("Results")
            symbol: panel.hasServer && Theme.compact ? "" : "chart-bar"
            Layout.fillWidth: true
            onClicked: Nav.open("pages/HostedPage", {})
        }
    }
}
