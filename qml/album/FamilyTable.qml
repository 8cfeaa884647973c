// Everyone who plays on this device, across all games.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Scroller {
    id: table

    maximumWidth: Theme.room(860)
    fills: true
    Layout.fillWidth: true
    Layout.fillHeight: true

    Family { id: family }

    Choice {
        options: [{ value: false, text: qsTr("The last seven days") }, { value: true, text: qsTr("All time") }]
        value: family.allTime
        accent: Theme.sky
        onChosen: value => family.allTime = value
    }

    Repeat {
        model: family.players

        Well {
            id: player

            required property string profileId
            required property string name
            required property string avatar
            required property int place
            required property real share
            required property int points
            required property int played
            required property int won
            required property string bestGame
            readonly property string detail: played === 0 ? qsTr("Ready for a game")
                : Format.played(won, played) + " · " + qsTr("best at %1").arg(Games.find(bestGame)?.title ?? bestGame)

            implicitHeight: words.height + Theme.dp(24)
            color: profileId === Profiles.currentId ? Theme.raised : Theme.well
            Layout.fillWidth: true
            Accessible.role: Accessible.StaticText
            Accessible.name: Array.of(qsTr("Place %1").arg(place), name, qsTr("%n point(s)", "", points), detail).join(", ")

            Art {
                id: face

                x: Theme.dp(12)
                anchors.verticalCenter: parent.verticalCenter
                name: "emoji/" + player.avatar
                size: Theme.dp(Theme.compact ? 44 : 64)

                Art {
                    x: -size / 4
                    y: -size / 3
                    rotation: -25
                    name: player.place === 1 && player.points > 0 ? "emoji/crown" : ""
                    size: Math.round(face.size * 0.55)
                }
            }

            ColumnLayout {
                id: words

                x: face.size + Theme.dp(24)
                y: Theme.dp(10)
                width: Math.min(table.width, table.maximumWidth) - x - Theme.dp(16)
                spacing: Theme.dp(2)

                RowLayout {
                    Label {
                        text: player.name
                        heavy: true
                        font.pixelSize: Theme.largeText
                        Layout.fillWidth: true
                        Accessible.ignored: true
                    }

                    Label {
                        text: Format.number(player.points)
                        heavy: true
                        color: Theme.bright
                        font.pixelSize: Theme.titleText
                        Accessible.ignored: true
                    }
                }

                ProgressBar {
                    value: player.share
                    track: Theme.tableTop
                    Layout.fillWidth: true
                }

                Paragraph {
                    text: player.detail
                    color: Theme.mist
                    font.pixelSize: Theme.smallText
                    Accessible.ignored: true
                }
            }
        }
    }

    Poster {
        art: "trophy"
        title: family.players.count < 2 ? qsTr("Who else plays here?") : ""
        paragraphs: [qsTr("You get a point for each game that you finish, and one more for winning it.")]

        Button {
            visible: family.players.count < 2
            text: qsTr("Add someone")
            symbol: "user-plus"
            color: Theme.accent
            Layout.fillWidth: true
            Layout.maximumWidth: Theme.room(300)
            Layout.alignment: Qt.AlignHCenter
            onClicked: Nav.open("pages/PlayersPage", {})
        }
    }
}
