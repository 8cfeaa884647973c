// Leaderboards and personal bests.
#pragma once

#include "games/game.h"
#include "games/gamekind.h"
#include "storage/database.h"

namespace parlour {

enum class Ranking {
    /// Single results, highest score first.
    Score,
    /// Single results, shortest time first.
    Time,
    /// Each profile's scores added up.
    Total,
};

constexpr auto jsonNames(Ranking)
{
    return std::array{"score", "time", "total"};
}

/// In a game that nobody can play alone, wins and draws add up.
inline Ranking usualRanking(const GameKind &kind)
{
    return kind.fewestSeats() > 1 ? Ranking::Total : Ranking::Score;
}

struct Placing
{
    /// Screens show nothing finer, so nothing finer parts two places.
    static constexpr Millis finestTime{100};

    QString matchId;
    QString profileId;
    /// Empty unless the match had a name of its own.
    QString name;
    QString avatar;
    int score = 0;
    std::optional<Millis> time;
    /// It is the reader's. The repository leaves this to those who know the reader.
    bool own = false;
    /// From 1, once numbered().
    int place = 0;

    static void fields(auto &self, auto &&field)
    {
        field("match", self.matchId);
        field("name", self.name, json::Required);
        field("avatar", self.avatar);
        field("score", self.score);
        field("time", self.time);
        field("own", self.own);
        field("place", self.place);
    }
};

/// Gives each its place. Those who are level share one.
QList<Placing> numbered(QList<Placing> placings, Ranking ranking);

/// A profile's best results on one board, not all from the same match.
struct PersonalBest
{
    QString board;
    std::optional<int> score;
    std::optional<Millis> time;
    int stars = 0;

    static void fields(auto &self, auto &&field)
    {
        field("board", self.board, json::Required);
        field("score", self.score);
        field("time", self.time);
        field("stars", self.stars);
    }
};

/// Which of its player's bests a result has beaten.
struct Records
{
    bool score = false;
    bool time = false;
};

class ScoreRepository
{
public:
    static constexpr int places = 10;

    explicit ScoreRepository(Database &database)
        : m_database(database)
    {}

    /// Of those who have any points.
    Reply<QList<Placing>> top(const QString &board, Ranking ranking);

    /// The game's boards that have a ranked result, most recently played first.
    Reply<QStringList> boards(const QString &game);

    /// By board, for boards whose key starts with `prefix` and a slash.
    Reply<QList<PersonalBest>> bests(const QString &profileId, const QString &prefix);

    Reply<Records> recordsSet(const QString &matchId, Seat seat);

    /// The different trophies that the profile has from this board.
    Reply<QStringList> trophies(const QString &profileId, const QString &board);

private:
    Database &m_database;
};

/// The number of milliseconds in a column that may be NULL.
std::optional<Millis> timeIn(const QVariant &column);
std::optional<int> scoreIn(const QVariant &column);

} // namespace parlour
