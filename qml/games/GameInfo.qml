// What the shared pages need to know about a game.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour.Models

QtObject {
    required property string gameId
    required property string title
    required property string tagline
    required property color color
    // Paths for Nav.open().
    required property string lobby
    required property string page
    // A QML file with the picture on its tile, which fills any shape that it is given.
    required property url art
    // How to play: paragraphs, and optionally a QML file with something to try.
    required property var rules
    property url practice

    // "score" if single results are ranked, or "total" if wins and draws add up.
    property string ranking: "score"
    // Whether it has best times.
    property bool timed: false
    // For playing any pack without a visit to the lobby.
    property var usualOptions: ({})
    // Whether several people can play it.
    property bool social: true
    // The mode that a room always plays, if there is one.
    property string roomMode
    // Each is {kind, name}.
    property var bots: []
    // As in pack.json, or empty if it has no packs.
    property string packKind
    // Each is {value, text}, with a value from GameKind::modes.
    property var modes: []
    // What bots play on a kiosk's attract screen: {players, options}, as for Session.start().
    required property var demo
    // A kiosk's visitors come and go, so it has no boards on which wins add up.
    property bool hasBoards: !Kiosk.active || ranking === "score"

    // Each game replaces this. It gets the parts of a board's key that follow the game's id.
    function nameBoard(parts: var): string {
        return parts.join(" ");
    }

    function boardName(board: string): string {
        return board.startsWith(gameId + "/") ? nameBoard(board.split("/").slice(1)) : "";
    }

    // For the boards of games for two: "people", or a kind of bot.
    function oppositionName(opposition: string): string {
        return opposition === "people" ? qsTr("Two players") : playerName("bot:" + opposition);
    }

    // Names a player or an opponent, as storage/history.h writes them.
    function playerName(player: string): string {
        if (player.startsWith("profile:"))
            return Profiles.nameOf(player.slice("profile:".length));
        if (player.startsWith("player:"))
            return player.slice("player:".length);
        if (player.startsWith("bot:"))
            return bots.find(bot => "bot:" + bot.kind === player)?.name ?? qsTr("Bot");
        return ({ solo: qsTr("Solo"), group: qsTr("In a group") })[player] ?? qsTr("A friend");
    }
}
