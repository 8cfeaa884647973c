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

    columns: beside ? 2 : 1
    columnSpacing: Theme.margin
    rowSpacing: Theme.gap
    onStatusChanged: Kiosk.hearParty()

    Scroller {
        Layout.rowSpan: lobby.beside ? 2 : 1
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

        Flow {
            spacing: Theme.dp(8)
            Layout.fillWidth: true

            Repeat {
                model: CurrentRoom.places

                NameTag {
                    required property int member
                    required property int seat
                    required property bool own
                    required property bool away

                    visible: member !== 0 && !own
                    opacity: away ? 0.5 : 1
                    color: seat >= 0 ? Theme.paper : Theme.well
                    size: Theme.sp(Theme.compact || CurrentRoom.takenSeats > 16 ? 15 : 22)
                }
            }
        }
    }

    RoomActions {
        game: lobby.game
        Layout.preferredWidth: 5
        onGameWanted: lobby.gameWanted()
        onStopWanted: lobby.stopWanted()
    }
}
