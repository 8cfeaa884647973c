// What a client sends on a room's WebSocket. docs/reference/room-protocol.md describes it.
#pragma once

#include "storage/matches.h"
#include "storage/playerid.h"

namespace parlour::protocol {

/// What a room is set to play.
struct GameChoice
{
    QString game;
    QJsonObject options;
    QString pack;
    /// Each is a person or a bot.
    QList<PlayerId> seats;
    /// For the pack's texts, such as "de". Empty for the host's own.
    QString language;
    /// The host fills it in, for a game that has a pack.
    QString packTitle;

    const GameMode &mode() const { return modeOf(game, options, seats.size()); }

    static void fields(auto &self, auto &&field)
    {
        field("game", self.game, json::Required);
        field("options", self.options);
        field("pack", self.pack);
        field("seats", self.seats);
        field("language", self.language);
        field("packTitle", self.packTitle);
    }
};

enum class Ask {
    Hello,
    Move,
    Chat,
    Ready,
    Sit,
    Stand,
    Leave,
    Ping,
    Choose,
    Fill,
    Start,
    Stop,
    Mute,
    Remove,
    Lock,
    Filter,
    Quiet,
    Next,
    Pause,
    Rename,
    Approve,
    Clear,
    Rules,
    Team,
    Remote,
    Screen
};

constexpr auto jsonNames(Ask)
{
    return std::array{"hello", "move",   "chat",  "ready",  "sit",   "stand",  "leave",
                      "ping",  "choose", "fill",  "start",  "stop",  "mute",   "remove",
                      "lock",  "filter", "quiet", "next",   "pause", "rename", "approve",
                      "clear", "rules",  "team",  "remote", "screen"};
}

enum class Wish {
    Either,
    Seat,
    Watch,
    /// Only to be told whether a name is needed.
    Ask,
};

constexpr auto jsonNames(Wish)
{
    return std::array{"either", "seat", "watch", "ask"};
}

/// Each kind uses a few of the fields.
struct Request
{
    static constexpr int longestChat = 300;
    static constexpr int shortestDeviceKey = 16;

    Ask type = Ask::Ping;
    /// Comes back in the answer.
    std::optional<int> id;

    // Hello
    QString name;
    QString avatar;
    /// From an earlier welcome.
    QString token;
    /// A sign-in's token.
    QString account;
    /// A random key that the app or browser keeps, by which the room knows it again.
    QString device;
    std::optional<int> lastLine;
    std::optional<Wish> wish;
    /// The key from HostDesk.
    QString remote;

    // Move, and Next
    QString match;
    std::optional<Seat> seat;
    std::optional<int> sequence;
    QJsonObject move;

    QString text;
    std::optional<GameChoice> choice;
    std::optional<int> member;
    std::optional<bool> on;
    std::optional<int> team;
    /// Those keys of HouseRules that are to change.
    QJsonObject rules;

    static void fields(auto &self, auto &&field)
    {
        field("type", self.type, json::Required);
        field("id", self.id);
        field("name", self.name);
        field("avatar", self.avatar);
        field("token", self.token);
        field("account", self.account);
        field("device", self.device);
        field("lastLine", self.lastLine);
        field("wish", self.wish);
        field("remote", self.remote);
        field("match", self.match);
        field("seat", self.seat);
        field("sequence", self.sequence);
        field("move", self.move);
        field("text", self.text);
        field("choice", self.choice);
        field("member", self.member);
        field("on", self.on);
        field("team", self.team);
        field("rules", self.rules);
    }
};

} // namespace parlour::protocol
