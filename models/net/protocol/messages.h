// What a host sends on a room's WebSocket. docs/reference/room-protocol.md describes it.
#pragma once

#include "net/protocol/houserules.h"
#include "net/protocol/requests.h"

namespace parlour::protocol {

struct Welcome
{
    static constexpr char type[] = "welcome";

    int member = 0;
    QString token;
    /// Set for a newcomer who has to watch, as the game is full.
    QString notice;

    static void fields(auto &self, auto &&field)
    {
        field("member", self.member, json::Required);
        field("token", self.token, json::Required);
        field("notice", self.notice);
    }
};

struct Accepted
{
    static constexpr char type[] = "ok";

    std::optional<int> id;

    static void fields(auto &self, auto &&field) { field("id", self.id); }
};

struct Refused
{
    static constexpr char type[] = "refused";

    std::optional<int> id;
    Refusal why;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("code", self.why.code, json::Required);
        field("message", self.why.message, json::Required);
    }
};

/// The last message on a socket.
struct Bye
{
    static constexpr char type[] = "bye";
    /// The one code after which a client should connect again.
    static constexpr char retry[] = "retry";

    Refusal why;

    static void fields(auto &self, auto &&field)
    {
        field("code", self.why.code, json::Required);
        field("message", self.why.message, json::Required);
    }
};

/// What everyone may know of someone in the room.
struct Person
{
    int id = 0;
    QString name;
    QString avatar;
    std::optional<Seat> seat;
    /// Wants the next match to start.
    bool ready = false;
    /// Has no seat, and would like one.
    bool waiting = false;
    bool muted = false;
    int wins = 0;
    /// Set while their connection is down: how long they have left to come back.
    std::optional<Millis> away;
    std::optional<int> team;
    /// The host has still to look at the name that they typed.
    bool unapproved = false;
    /// It is the owner's remote control, which only the two of them are told of.
    bool remote = false;

    bool operator==(const Person &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id, json::Required);
        field("name", self.name, json::Required);
        field("avatar", self.avatar);
        field("seat", self.seat);
        field("ready", self.ready);
        field("waiting", self.waiting);
        field("muted", self.muted);
        field("wins", self.wins);
        field("away", self.away);
        field("team", self.team);
        field("unapproved", self.unapproved);
        field("remote", self.remote);
    }
};

struct SeatOffer
{
    int member = 0;
    Millis left{0};

    static void fields(auto &self, auto &&field)
    {
        field("member", self.member, json::Required);
        field("left", self.left, json::Required);
    }
};

struct Problem
{
    Refusal why;

    static void fields(auto &self, auto &&field)
    {
        field("code", self.why.code, json::Required);
        field("message", self.why.message, json::Required);
    }
};

struct TypedName
{
    int member = 0;
    QString name;

    static void fields(auto &self, auto &&field)
    {
        field("member", self.member);
        field("name", self.name);
    }
};

/// What only the owner and their remote control are told of the room.
struct HostDesk
{
    /// It makes a remote control of the first who says hello with it.
    QString remoteKey;
    QList<TypedName> toApprove;
    QList<RoomGame> games;

    static void fields(auto &self, auto &&field)
    {
        field("remoteKey", self.remoteKey);
        field("toApprove", self.toApprove);
        field("games", self.games);
    }
};

struct RoomView
{
    static constexpr char type[] = "room";
    /// Beyond this, only the owner is told of everybody.
    static constexpr int mostListed = 64;

    QString code;
    GameChoice choice;
    QList<Person> members;
    int owner = 0;
    bool locked = false;
    bool filtered = true;
    bool playing = false;
    std::optional<SeatOffer> offer;
    /// The owner starts the game, and whoever sits down later joins it.
    bool dropIn = false;
    /// Only the owner may chat.
    bool quiet = false;
    /// Whether `start` and `fill` are worth offering to the owner.
    bool canStart = false;
    bool canFill = false;
    /// Why the last match could not be dealt.
    std::optional<Problem> problem;
    /// Of the choice, as in the catalogue.
    QString mode;
    /// There are too many to tell everyone of, so `members` has only the reader and the owner.
    bool crowded = false;
    HouseRules rules;
    /// How many this game is played in. 0 for none.
    int teams = 0;
    /// The owner may pause a match.
    bool canPause = false;
    std::optional<HostDesk> desk;
    /// It is one person's, and nobody else can come in.
    bool alone = false;
    /// At this party, guests may play in rooms of their own.
    bool practice = false;
    /// While the owner is away, this member may `choose` among `games`, `fill` and `start`.
    std::optional<int> standIn;
    QList<RoomGame> games;

    static void fields(auto &self, auto &&field)
    {
        field("code", self.code, json::Required);
        field("choice", self.choice, json::Required);
        field("members", self.members, json::Required);
        field("owner", self.owner);
        field("locked", self.locked);
        field("filtered", self.filtered);
        field("quiet", self.quiet);
        field("playing", self.playing);
        field("offer", self.offer);
        field("dropIn", self.dropIn);
        field("canStart", self.canStart);
        field("canFill", self.canFill);
        field("problem", self.problem);
        field("crowded", self.crowded);
        field("rules", self.rules);
        field("teams", self.teams);
        field("canPause", self.canPause);
        field("desk", self.desk);
        field("alone", self.alone);
        field("practice", self.practice);
        field("standIn", self.standIn);
        field("games", self.games);
        field("mode", self.mode);
    }
};

struct ChatLine
{
    static constexpr char type[] = "chat";
    static constexpr char botName[] = "BOT";

    int number = 0;
    /// Milliseconds since 1970.
    qint64 at = 0;
    /// Empty for the room's own announcements.
    std::optional<int> member;
    QString name;
    QString text;
    /// What an announcement is of, and whom it is about, for a client that words it itself.
    QString event;
    QString about;

    static void fields(auto &self, auto &&field)
    {
        field("number", self.number, json::Required);
        field("at", self.at, json::Required);
        field("member", self.member);
        field("name", self.name, json::Required);
        field("text", self.text, json::Required);
        field("event", self.event);
        field("about", self.about);
    }
};

/// Lines of chat that are no longer to be shown.
struct Unsaid
{
    static constexpr char type[] = "unsaid";

    /// All with a lower number, and these.
    int before = 0;
    QList<int> numbers;

    bool covers(int number) const { return number < before || numbers.contains(number); }

    static void fields(auto &self, auto &&field)
    {
        field("before", self.before, json::Required);
        field("numbers", self.numbers);
    }
};

struct Seated
{
    /// Empty for a bot, and for someone who was removed.
    QString name;
    QString avatar;
    SeatSetup setup;
    int member = 0;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("avatar", self.avatar);
        SeatSetup::fields(self.setup, field);
        field("member", self.member);
    }
};

/// The public part of a match's header: no seed, and no profiles.
struct MatchInfo
{
    static constexpr char type[] = "match";

    QString id;
    QString game;
    QJsonObject options;
    QString board;
    Standing standing = Standing::Ranked;
    QList<Seated> players;
    /// The reader's.
    std::optional<Seat> seat;
    /// As in the catalogue.
    QString mode;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id, json::Required);
        field("game", self.game, json::Required);
        field("options", self.options);
        field("board", self.board);
        field("standing", self.standing);
        field("players", self.players, json::Required);
        field("mode", self.mode);
        field("seat", self.seat);
    }
};

/// Someone has dropped in to the match, or has another name in it.
struct Reseated
{
    static constexpr char type[] = "player";

    /// One that the match has, or the next.
    Seat seat = 0;
    Seated player;

    static void fields(auto &self, auto &&field)
    {
        field("seat", self.seat, json::Required);
        field("player", self.player, json::Required);
    }
};

/// A seat that forfeits unless it moves in time.
struct Awaited
{
    Seat seat = 0;
    Millis left{0};
    /// Their connection is down.
    bool away = false;
    /// The others would play on, and skip their turns.
    bool skipped = false;

    static void fields(auto &self, auto &&field)
    {
        field("seat", self.seat, json::Required);
        field("left", self.left, json::Required);
        field("away", self.away);
        field("skipped", self.skipped);
    }
};

struct Update
{
    static constexpr char type[] = "view";

    MatchView view;
    /// Match time.
    Millis now{0};
    /// For the reader's next move. Empty for a spectator.
    std::optional<int> sequence;
    QList<Awaited> awaited;
    /// The game is waiting for the reader.
    bool yourMove = false;
    /// The reader would lose the match by leaving.
    bool leavingEndsIt = false;

    // For the owner and their remote control. A big screen is sent no marks.
    QList<Cue> cues;
    std::optional<MarkSheet> marks;
    /// At the end: the path of the match's results.
    QString results;

    static void fields(auto &self, auto &&field)
    {
        MatchView::fields(self.view, field);
        field("now", self.now, json::Required);
        field("sequence", self.sequence);
        field("awaited", self.awaited);
        field("yourMove", self.yourMove);
        field("leavingEndsIt", self.leavingEndsIt);
        field("cues", self.cues);
        field("marks", self.marks);
        field("results", self.results);
    }
};

} // namespace parlour::protocol
