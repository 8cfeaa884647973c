// The room between matches, as a shared display: how to join, and who has.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

GridLayout {
    id: lobby

    required property GameInfo game
    property string status
    readonly property bool beside: Theme.landscape

    signal gameWanted
    signal stopWanted
    // See HostSheets.shown.
    signal sheetWanted(string sheet)

    columns: beside ? 2 : 1
    columnSpacing: Theme.margin
    rowSpacing: Theme.gap
    onStatusChanged: Kiosk.hearParty()

    Scroller {
        Layout.rowSpan: lobby.beside ? 3 : 1
        Layout.fillWidth: true
        Layout.fillHeight: lobby.beside
        Layout.preferredWidth: 4

        JoinCard {
            color: lobby.game.color
            side: Math.max(Theme.dp(110), lobby.beside ? Math.min(lobby.width * 0.36, lobby.height - Theme.room(Theme.compact ? 130 : 170))
                                                       : Math.min(lobby.width * 0.6, lobby.height * 0.3))
        }
    }

    Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 5

        Heading {
            text: lobby.status
            font.pixelSize: Theme.titleText
            announced: true
        }

        JoinHelpNote { onHelpWanted: lobby.sheetWanted("joinHelp") }

        NameCloud { team: -1 }

        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.dp(8)
            rowSpacing: Theme.dp(8)

            Repeat {
                model: RoomRules.teams

                Panel {
                    id: side

                    required property int index

                    color: Theme.raised
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1

                    RowLayout {
                        Art { name: "emoji/" + RoomRules.teamAvatar(side.index) }
                        Heading { text: RoomRules.teamName(side.index) }
                    }

                    NameCloud { team: side.index }
                }
            }
        }
    }

    Line {
        visible: CurrentRoom.owner
        Layout.fillHeight: false
        Layout.preferredWidth: 5

        NamesButton { onClicked: lobby.sheetWanted("names") }

        Button {
            text: RoomRules.mostTeams > 0 ? qsTr("Teams and options") : qsTr("Room options")
            symbol: Theme.narrow ? "" : "gear"
            Layout.fillWidth: true
            onClicked: lobby.sheetWanted("options")
        }

        Button {
            visible: !Kiosk.active
            text: qsTr("Remote control")
            symbol: Theme.narrow ? "" : Moderator.hasRemote ? "check" : "hand-tap"
            Layout.fillWidth: true
            onClicked: lobby.sheetWanted("remote")
        }
    }

    RoomActions {
        game: lobby.game
        Layout.preferredWidth: 5
        onGameWanted: lobby.gameWanted()
        onStopWanted: lobby.stopWanted()
    }
}
