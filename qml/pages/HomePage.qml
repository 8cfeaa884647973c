// The first page: who is playing, what is waiting, and a tile for each game.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

FocusScope {
    id: page

    readonly property bool buttonsInHeader: !Theme.narrow && (Theme.low || width >= Theme.room(1060))

    PasteShortcut { page: page }

    PageScroll {
        anchors.fill: parent
        leastHeight: Theme.largePrint ? column.implicitHeight + 2 * Theme.margin : 0

        ColumnLayout {
            id: column

            anchors.fill: parent
            anchors.margins: Theme.margin
            anchors.topMargin: Theme.dp(Theme.compact ? 6 : 26)
            spacing: Theme.dp(Theme.compact ? 6 : 16)

            RowLayout {
                spacing: Theme.compact ? 0 : Theme.dp(6)
                Layout.fillHeight: false
                Layout.bottomMargin: Theme.compact ? 0 : Theme.dp(6)

                Label {
                    text: qsTr("Parlour")
                    heavy: true
                    font.pixelSize: Theme.hugeText
                    Layout.fillWidth: true
                    Layout.minimumWidth: Theme.dp(Theme.compact ? 110 : 160)
                    Accessible.role: Accessible.Heading
                }

                MainButtons {
                    visible: page.buttonsInHeader
                    Layout.fillWidth: false
                    Layout.rightMargin: Theme.dp(6)
                }

                IconButton {
                    text: qsTr("Stats")
                    symbol: "chart-bar"
                    onClicked: Nav.open("pages/StatsPage", {})
                }

                IconButton {
                    text: qsTr("Settings")
                    symbol: "gear"
                    onClicked: Nav.open("pages/SettingsPage", {})
                }

                ProfileChip {
                    Layout.fillWidth: true
                    Layout.maximumWidth: Math.min(implicitWidth, Theme.dp(260))
                    onClicked: Nav.open("pages/PlayersPage", {})
                }
            }

            WaitingRow {}

            GameTiles {}

            MainButtons { visible: !page.buttonsInHeader }
        }
    }

    component MainButtons: Line {
        spacing: Theme.dp(8)
        Layout.fillHeight: false

        Button {
            text: qsTr("Play together")
            symbol: Theme.compact && !Theme.cramped && !iconOnly ? "" : "users-three"
            // On a small phone's side, longer words would leave no room for the player's name.
            iconOnly: Theme.low && page.buttonsInHeader && page.width < Theme.dp(720) && text.length > 13
            color: Theme.paper
            Layout.fillWidth: !page.buttonsInHeader
            onClicked: Nav.open("together/TogetherPage", {})
        }

        Button {
            text: qsTr("Album")
            symbol: "book-open-text"
            iconOnly: Theme.low
            color: Theme.paper
            Layout.fillWidth: !page.buttonsInHeader
            onClicked: Nav.open("album/AlbumPage", {})
        }

        Button {
            text: qsTr("Studio")
            symbol: Theme.narrow && !Theme.low && !Theme.cramped ? "" : "paint-brush"
            iconOnly: Theme.low
            color: Theme.paper
            Layout.fillWidth: !page.buttonsInHeader
            onClicked: Nav.open("studio/StudioPage", {})
        }
    }
}
