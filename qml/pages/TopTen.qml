// The places of one leaderboard.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: list

    property alias board: leaderboard.board
    property alias ranking: leaderboard.ranking
    property alias online: leaderboard.online
    property alias period: leaderboard.period
    // Each place then has a button to remove it.
    property bool removable: false
    // This match's place is marked.
    property string matchId
    // Small and dark, for a sheet.
    property bool light: false
    // A short list is made up to this many with places that are still to be won.
    property int leastRows: 0
    readonly property color textColor: light ? Theme.ink : Theme.text

    signal removeWanted(string scoreId, string name)

    spacing: Theme.dp(light ? 0 : 6)

    Leaderboard { id: leaderboard }

    Paragraph {
        visible: leaderboard.problem !== "" || (leaderboard.loaded && leaderboard.places.count === 0)
        text: leaderboard.problem || qsTr("No scores here yet.")
        color: list.light ? Theme.inkSoft : Theme.mist
        horizontalAlignment: Text.AlignHCenter
        Layout.margins: Theme.gap
    }

    Repeat {
        model: leaderboard.problem ? null : leaderboard.places

        Rectangle {
            id: place

            required property int rank
            required property bool close
            required property string matchId
            required property string name
            required property string avatar
            required property int score
            required property int time
            required property bool own
            readonly property bool marked: list.light && (matchId ? matchId === list.matchId : own)

            implicitHeight: Theme.room(list.light ? 30 : list.removable ? 48 : 44)
            radius: Theme.dp(list.light ? 10 : 14)
            color: marked ? Theme.cream : list.light ? "transparent" : Theme.well
            Layout.fillWidth: true

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.dp(6)
                anchors.rightMargin: Theme.dp(12)
                spacing: Theme.dp(8)

                Label {
                    text: place.rank
                    heavy: true
                    color: !list.light && place.rank <= 3 ? Theme.bright : list.textColor
                    horizontalAlignment: Text.AlignHCenter
                    Layout.preferredWidth: Theme.room(24)
                }

                Art {
                    visible: !Theme.cramped && Theme.playful
                    name: "emoji/" + place.avatar
                    size: Math.min(place.height * 0.7, Theme.dp(36))
                }

                Label {
                    text: place.name
                    heavy: place.marked
                    color: list.textColor
                    Layout.fillWidth: true
                }

                Label {
                    visible: place.time >= 0 && (!Theme.cramped || list.ranking === "time")
                    text: place.close ? Format.exactTime(place.time) : Format.time(place.time)
                    color: list.light ? Theme.inkSoft : Theme.mist
                }

                Label {
                    visible: !Theme.cramped || list.ranking !== "time"
                    text: Format.number(place.score)
                    heavy: true
                    color: list.textColor
                    horizontalAlignment: Text.AlignRight
                    Layout.minimumWidth: Theme.dp(50)
                }

                IconButton {
                    visible: list.removable
                    text: qsTr("Remove %1").arg(place.name)
                    symbol: "trash"
                    color: Theme.bad
                    onClicked: list.removeWanted(place.matchId, place.name)
                }
            }
        }
    }

    Repeat {
        model: leaderboard.places.count > 0 ? Math.max(0, list.leastRows - leaderboard.places.count) : 0

        Item {
            implicitHeight: Theme.room(list.light ? 30 : 38)
            Layout.fillWidth: true

            Rectangle {
                anchors.fill: parent
                anchors.topMargin: Theme.dp(list.light ? 5 : 0)
                radius: Theme.dp(10)
                color: list.light ? Theme.paperShade : Theme.well
                opacity: 0.45
            }
        }
    }
}
