// A seat of the room, or a spectator.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Well {
    id: place

    required property GameInfo game
    required property int member
    required property string name
    required property string avatar
    required property int wins
    required property bool ready
    required property bool muted
    required property bool away
    required property int seat
    required property string bot
    required property bool own
    required property bool owner
    required property int team

    readonly property bool free: member === 0 && !bot
    readonly property string detail: Array.of(seat < 0 ? qsTr("Watching") : RoomRules.teams > 0 && team >= 0 ? RoomRules.teamName(team) : qsTr("Player %1").arg(seat + 1),
                                      own ? qsTr("you") : "", owner ? qsTr("host") : "",
                                      away ? qsTr("connection lost") : ready ? qsTr("ready") : "",
                                      muted ? qsTr("muted") : "").filter(part => part).join(" · ")

    implicitHeight: Math.max(Theme.dp(56), words.implicitHeight + Theme.dp(8))
    color: free ? "transparent" : Theme.well
    border.color: Theme.raised
    border.width: free ? Theme.dp(2) : 0
    Layout.fillWidth: true
    Layout.preferredWidth: 1

    RowLayout {
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.leftMargin: Theme.dp(12)
        anchors.rightMargin: Theme.dp(4)
        spacing: Theme.dp(10)

        Art {
            name: place.bot ? "emoji/" + Bots.faceOf(place.bot) : place.avatar ? "emoji/" + place.avatar : ""
            size: Theme.dp(36)
            opacity: place.away ? 0.4 : 1

            Glyph {
                anchors.centerIn: parent
                symbol: place.free ? "user-plus" : ""
                color: Theme.mist
            }
        }

        // Text that shrinks and wraps to its width would set the row's layout off again, from within it.
        Item {
            Layout.fillWidth: true

            Column {
                id: words

                anchors.verticalCenter: parent.verticalCenter
                width: parent.width
                spacing: -Theme.dp(2)

                Label {
                    width: parent.width
                    text: place.free ? qsTr("Free seat") : place.bot ? place.game.botTitle(place.bot) : place.name
                    heavy: true
                    color: place.free ? Theme.mist : Theme.text
                }

                Label {
                    width: parent.width
                    text: place.detail
                    wraps: true
                    color: place.away ? Theme.bad : Theme.mist
                    font.pixelSize: Theme.smallText
                }
            }
        }

        Label {
            visible: place.wins > 0
            text: place.wins
            heavy: true
            color: Theme.bright
            font.pixelSize: Theme.largeText
            Layout.rightMargin: Theme.dp(8)
            Accessible.name: qsTr("Wins: %1").arg(place.wins)
        }

        IconButton {
            visible: CurrentRoom.owner && place.member !== 0 && !place.own
            text: qsTr("Rename, mute or remove %1").arg(place.name)
            symbol: "dots-three"
            onClicked: Moderator.member = place.member
        }

        IconButton {
            visible: CurrentRoom.owner && place.bot !== "" && !CurrentRoom.playing
            text: qsTr("Remove the bot from seat %1").arg(place.seat + 1)
            symbol: "x"
            onClicked: CurrentRoom.removeBot(place.seat)
        }
    }
}
