// One profile's past: its matches, and what they add up to.
#pragma once

#include "games/game.h"
#include "storage/database.h"
#include "storage/playerid.h"

namespace parlour {

struct PastMatch
{
    QString matchId;
    QString game;
    QString board;
    PlayerId opponent;
    /// Milliseconds since 1970.
    qint64 playedAt = 0;
    std::optional<Outcome> outcome;
    std::optional<int> score;
    std::optional<Millis> time;
    /// Otherwise only its result is kept.
    bool replayable = true;
    // These two are not sent.
    /// It was played in a room.
    bool together = false;
    /// The profile hosted it without playing, and so has no outcome.
    bool hosted = false;

    bool isUnfinished() const { return !outcome && !hosted; }

    static void fields(auto &self, auto &&field)
    {
        field("id", self.matchId, json::Required);
        field("game", self.game, json::Required);
        field("board", self.board, json::Required);
        field("opponent", self.opponent, json::Required);
        field("playedAt", self.playedAt, json::Required);
        field("outcome", self.outcome);
        field("score", self.score);
        field("time", self.time);
        field("replayable", self.replayable);
    }
};

struct HistoryFilter
{
    /// Over is Finished, with those that the profile only hosted.
    enum class State { Any, Unfinished, Finished, Over };

    QString profileId;
    /// Empty for all games.
    QString game;
    State state = State::Any;
};

struct HistoryTally
{
    int won = 0;
    int drawn = 0;
    int lost = 0;

    int played() const { return won + drawn + lost; }
    void add(Outcome outcome, int count = 1);
    bool operator==(const HistoryTally &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("won", self.won);
        field("drawn", self.drawn);
        field("lost", self.lost);
    }
};

struct GameStats
{
    HistoryTally total;
    QMap<QString, HistoryTally> byGame;
    QMap<PlayerId, HistoryTally> byOpponent;
    /// Wins in a row.
    int streak = 0;
    int longestStreak = 0;

    static void fields(auto &self, auto &&field)
    {
        field("total", self.total);
        field("byGame", self.byGame);
        field("byOpponent", self.byOpponent);
        field("streak", self.streak);
        field("longestStreak", self.longestStreak);
    }
};

class HistoryRepository
{
public:
    explicit HistoryRepository(Database &database)
        : m_database(database)
    {}

    /// Up to `count` matches, newest first, that come after `after` in that order. Abandoned ones
    /// are left out.
    Reply<QList<PastMatch>> page(const HistoryFilter &filter, int count,
                                 const std::optional<PastMatch> &after = std::nullopt);

    /// The saved game that these choices would otherwise start afresh: see GameKind::saveSlot. It
    /// gives way to a later game on its board and pack that has been finished.
    Reply<std::optional<PastMatch>> savedGame(const QString &profileId, const Setup &choices,
                                              const QString &packId);

    /// What the profile's latest match of this game was set to, if that is unfinished.
    struct Choices
    {
        Setup setup;
        QString packId;
    };
    Reply<std::optional<Choices>> leftUnfinished(const QString &profileId, const QString &game);

    /// The boards under `prefix` and a slash on which the profile has finished a match, in order.
    Reply<QStringList> boardsFinished(const QString &profileId, const QString &prefix);

    /// Over finished matches, of all games if `game` is empty. tally() is the quicker.
    Reply<HistoryTally> tally(const QString &profileId, const QString &game);
    Reply<GameStats> stats(const QString &profileId, const QString &game);

private:
    Database &m_database;
};

} // namespace parlour
