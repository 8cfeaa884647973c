// The rooms that can be joined with one press.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: rooms

    required property RoomList list
    // There is something to show, or to say.
    readonly property bool wanted: Server.address !== "" || list.rooms.count > 0 || list.noneNearby

    signal chosen(string link)

    spacing: Theme.dp(6)

    Heading { text: qsTr("Open rooms") }

    Problem { text: rooms.list.problem }

    Paragraph {
        visible: rooms.list.noneNearby || rooms.list.rooms.count === 0
        text: rooms.list.noneNearby ? qsTr("No party was found. Check that you are on the host’s Wi-Fi, or type the address on their screen.")
                                    : qsTr("No public room is open on %1 just now. Quick play opens one.").arg(Server.address)
        color: Theme.mist
    }

    Repeat {
        model: rooms.list.rooms

        Pressable {
            id: room

            required property string link
            required property string gameId
            required property string owner
            required property int people
            required property int freeSeats
            required property bool nearby
            readonly property GameInfo game: Games.find(gameId)
            readonly property string detail: Format.fill(nearby ? qsTr("%1’s party · %2 here") : qsTr("%1’s room · %2 here"), [owner, people])
            readonly property string verb: freeSeats > 0 ? qsTr("Play") : qsTr("Watch")

            text: verb + " " + game.title + ", " + detail
            padding: Theme.dp(10)
            Layout.fillWidth: true
            onClicked: rooms.chosen(link)

            background: Well { color: room.hovered ? Theme.raised : Theme.well }

            contentItem: RowLayout {
                spacing: Theme.dp(10)

                Rectangle {
                    implicitWidth: Theme.dp(8)
                    radius: width / 2
                    color: room.game.color
                    Layout.fillHeight: true
                }

                ColumnLayout {
                    spacing: 0

                    Paragraph { text: room.game.title }

                    Paragraph {
                        text: room.detail
                        color: Theme.mist
                        font.pixelSize: Theme.smallText
                    }
                }

                Label {
                    text: room.verb
                    heavy: true
                    color: room.freeSeats > 0 ? Theme.bright : Theme.mist
                }
            }
        }
    }
}
