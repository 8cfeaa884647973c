// Chooses who plays against the current profile: bots, other profiles or unnamed people.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: picker

    required property GameInfo game
    readonly property int mostPlayers: App.mostPlayers(game.gameId)
    property string usual: "person"
    // For a room: a person's seat is open to whoever comes.
    property bool open: false
    readonly property string memory: (open ? "seats/" : "opponents/") + game.gameId
    property var bots: game.bots.map(bot => bot.kind)
    // As for Session.start(), without the current profile.
    property var wanted: Array.from(Preferences.recall(memory, [open ? "person" : usual]))

    readonly property var offered: bots.map(kind => "bot:" + kind).concat(
        ["person"], Array.from(Profiles.ids).slice(1).filter(id => !open && id !== Profiles.currentId).map(id => "profile:" + id))
    // A profile that is gone, or is the current one by now, gives way to an unnamed person, and a
    // bot that is not on offer to the strongest that is.
    readonly property var opponents: wanted.map(
        player => offered.includes(player) ? player : player.startsWith("bot:") ? offered[bots.length - 1] : "person")
    readonly property var players: Array.of("profile:" + Profiles.currentId).concat(opponents)

    function choose(chosen: var): void {
        wanted = chosen;
        Preferences.remember(memory, chosen);
    }

    spacing: Theme.dp(6)

    Choice {
        visible: picker.mostPlayers === 2
        columns: 2
        options: picker.offered.map(player => ({ value: player, text: picker.open && player === "person" ? qsTr("Whoever joins") : picker.game.playerName(player) }))
        value: picker.opponents[0]
        accent: picker.game.color
        onChosen: player => picker.choose([player])
    }

    Repeat {
        model: picker.mostPlayers > 2 ? picker.opponents.length : 0

        Stepper {
            id: seat

            required property int modelData
            readonly property string player: picker.opponents[modelData] ?? "person"
            // No profile can have two seats.
            readonly property var free: picker.offered.filter(
                other => other === player || !other.startsWith("profile:") || !picker.opponents.includes(other))

            index: free.indexOf(player)
            count: free.length
            text: player !== "person" ? picker.game.playerName(player)
                                      : (picker.open ? qsTr("Player %1 (whoever joins)") : qsTr("Player %1 (on this screen)")).arg(modelData + 2)
            avatar: player === "person" ? "slightly-smiling-face"
                                        : player.startsWith("bot:") ? "robot" : Profiles.avatarOf(player.slice(8))
            previousName: qsTr("Previous choice for player %1").arg(modelData + 2)
            nextName: qsTr("Next choice for player %1").arg(modelData + 2)
            onStepped: index => picker.choose(picker.opponents.map((other, at) => at === seat.modelData ? seat.free[index] : other))
        }
    }

    Line {
        visible: picker.mostPlayers > 2
        spacing: Theme.dp(8)

        Button {
            text: qsTr("Add player")
            symbol: "plus"
            enabled: picker.players.length < picker.mostPlayers
            Layout.fillWidth: true
            onClicked: picker.choose(picker.opponents.concat([picker.open ? "person" : picker.usual]))
        }

        Button {
            text: qsTr("Remove")
            symbol: "minus"
            enabled: picker.players.length > 2
            Layout.fillWidth: true
            onClicked: picker.choose(picker.opponents.slice(0, -1))
        }
    }
}
