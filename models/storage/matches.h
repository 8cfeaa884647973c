// Matches in play and played: each one's setup, players and log.
#pragma once

#include "games/match.h"
#include "storage/database.h"

#include <QDateTime>

namespace parlour {

/// Who sat in a seat. With no profile it is a bot, or someone who gave no name.
struct Player
{
    QString profileId;
    /// For this match only, such as an adventurer's. Empty means the profile's.
    QString name;
    QString avatar;
    /// Their id in the room, if it is played in one.
    int member = 0;
};

/// What a result counts for.
enum class Standing {
    /// Leaderboards and personal bests.
    Ranked,
    /// Personal bests only: the options were not the standard ones.
    Custom,
    /// Neither: the player could have known the deal.
    Practice,
};

constexpr auto jsonNames(Standing)
{
    return std::array{"ranked", "custom", "practice"};
}

/// What is fixed when a match starts.
struct MatchHeader
{
    QString id;
    Setup setup;
    PackPointer pack;
    QList<Player> players;
    QString board;
    Standing standing = Standing::Ranked;
};

struct SavedMatch
{
    MatchHeader header;
    QList<Entry> log;
    /// Match time when it was last saved, which may be later than the last entry.
    Millis clock{0};
    /// Otherwise only its result is kept, and it has no pack and no log.
    bool replayable = true;
};

class MatchRepository
{
public:
    explicit MatchRepository(Database &database)
        : m_database(database)
    {}

    /// Stores whatever of the match is not stored yet, and its result with it, in one commit.
    /// So a save that failed is made good by the next.
    Reply<Done> save(const SavedMatch &match, const std::optional<Result> &result,
                     const QDateTime &when);

    Reply<Done> saveClock(const QString &id, Millis clock);

    /// Marks an unfinished match as one that will not be resumed.
    Reply<Done> abandon(const QString &id);

    /// For a match that should be there. find() is for an id from outside. Neither gives one of
    /// which only the result is kept.
    Reply<SavedMatch> load(const QString &id);
    Reply<std::optional<SavedMatch>> find(const QString &id);

    Reply<bool> isReplayable(const QString &id);

    /// Whether the profile has started a match on this board, finished or not.
    Reply<bool> hasTried(const QString &profileId, const QString &board);

private:
    Database &m_database;
};

// For work that is already on the database thread. An insert returns false, and changes nothing, if
// the row is there already. An entry is also refused once its match has lost its log.
bool insertMatch(Sql &sql, const MatchHeader &header, const QDateTime &when,
                 const QString &room = {});
void insertSeats(Sql &sql, const MatchHeader &header, const QDateTime &when, bool inRoom);
bool insertEntry(Sql &sql, const QString &id, int number, const Entry &entry);
void recordResult(Sql &sql, const QString &id, const Result &result, const QDateTime &when);
std::optional<SavedMatch> loadMatch(Sql &sql, const QString &id);

} // namespace parlour
