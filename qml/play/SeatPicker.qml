// Chooses who plays against the current profile: bots, other profiles or unnamed people.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: picker

    required property GameInfo game
    // See SeatChoice.
    property alias usualBot: choice.usualBot
    property alias open: choice.open
    property alias bots: choice.bots
    readonly property alias players: choice.players
    readonly property int mostPlayers: game.mostPlayers
    readonly property string firstBot: Array.from(choice.opponents).map(place => choice.offered[place]?.bot).find(kind => kind) ?? ""

    // Seats count from 0, which is the current profile's.
    function nameAt(seat: int): string {
        const player = choice.offered[choice.opponents[seat - 1]];
        if (open || (seat > 0 && (player?.anyone ?? true)))
            return qsTr("Player %1").arg(seat + 1);
        return seat === 0 ? Profiles.name : player.bot ? Bots.nameOf(player.bot) : player.name;
    }

    spacing: Theme.dp(6)

    SeatChoice {
        id: choice

        game: picker.game.gameId
        bots: picker.game.bots
    }

    GridLayout {
        visible: picker.mostPlayers === 2
        columns: Theme.cramped ? 2 : choice.offered.length === 4 && !Theme.low ? 2 : Math.min(choice.offered.length, Theme.narrow ? 3 : 4)
        columnSpacing: Theme.dp(8)
        rowSpacing: Theme.dp(6)

        Repeat {
            model: picker.mostPlayers === 2 ? choice.offered : []

            PictureButton {
                id: opponent

                required property int index
                required property var modelData

                text: modelData.bot ? picker.game.botTitle(modelData.bot) : title
                title: modelData.bot ? Bots.nameOf(modelData.bot) : picker.open ? qsTr("Whoever joins") : modelData.name
                detail: modelData.bot ? picker.game.botName(modelData.bot) : ""
                current: index === choice.opponents[0]
                accent: picker.game.color
                leastPictureHeight: Theme.dp(!Theme.playful ? 24 : Theme.compact ? 44 : 60)
                mostPictureHeight: Theme.playful ? Theme.dp(Theme.compact ? 80 : 260) : 0
                onClicked: choice.choose(0, index)

                picture: Art {
                    anchors.centerIn: parent
                    name: Theme.playful ? "emoji/" + opponent.modelData.avatar : ""
                    size: Math.min(parent.width * 0.8, parent.height * 0.9)
                }
            }
        }
    }

    Repeat {
        model: picker.mostPlayers > 2 ? choice.opponents.length : 0

        Stepper {
            id: seat

            required property int modelData
            readonly property int place: choice.opponents[modelData] ?? 0
            readonly property var player: choice.offered[place]
            readonly property var free: choice.opponents.length > 0 ? Array.from(choice.choicesFor(modelData)) : []

            index: free.indexOf(place)
            count: free.length
            text: player.bot ? picker.game.botTitle(player.bot) : !player.anyone ? player.name
                : (picker.open ? qsTr("Player %1 (whoever joins)") : qsTr("Player %1 (on this screen)")).arg(modelData + 2)
            avatar: player.avatar
            previousName: qsTr("Previous choice for player %1").arg(modelData + 2)
            nextName: qsTr("Next choice for player %1").arg(modelData + 2)
            onStepped: index => choice.choose(seat.modelData, seat.free[index])
        }
    }

    BotLine {
        kind: picker.firstBot
        words: kind ? Bots.greetingOf(kind) : ""
    }

    Line {
        visible: picker.mostPlayers > 2
        spacing: Theme.dp(8)

        Button {
            text: qsTr("Add player")
            symbol: "plus"
            enabled: picker.players.length < picker.mostPlayers
            Layout.fillWidth: true
            onClicked: choice.add()
        }

        Button {
            text: qsTr("Remove")
            symbol: "minus"
            enabled: picker.players.length > 2
            Layout.fillWidth: true
            onClicked: choice.removeLast()
        }
    }
}
