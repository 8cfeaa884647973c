// How finished matches came out, seat by seat. That is kept even where the log is not.
#pragma once

#include "storage/matches.h"

namespace parlour {

struct KeptResult
{
    SavedMatch match;
    Result result;
    /// It was played in a room, where a seat with no name is someone whom this device does not
    /// know.
    bool together = false;
    QDateTime playedAt;
    QString label;
};

/// A line of the list of results.
struct RoomResult
{
    QString matchId;
    QString board;
    QDateTime playedAt;
    QString label;
    int players = 0;

    static void fields(auto &self, auto &&field)
    {
        field("matchId", self.matchId);
        field("board", self.board);
        field("playedAt", self.playedAt);
        field("label", self.label);
        field("players", self.players);
    }
};

class ResultRepository
{
public:
    explicit ResultRepository(Database &database)
        : m_database(database)
    {}

    /// For a match that another host refereed. It counts for no leaderboard and no best. A profile
    /// that has no seat in it is listed as its host. If it is there already, it gets these names.
    Reply<Done> keep(MatchHeader header, const Result &result, const QString &profileId,
                     const QDateTime &when);

    /// Empty unless it is there, and finished.
    Reply<std::optional<KeptResult>> find(const QString &matchId);

    /// The finished matches of rooms that the profile has hosted, newest first.
    Reply<QList<RoomResult>> hostedBy(const QString &profileId);
    Reply<Done> setLabel(const QString &matchId, const QString &label);
    /// Unless it has one of its own.
    Reply<Done> copyLabel(const QString &fromMatch, const QString &toMatch);

    /// With its log, from the disk too.
    Reply<Done> remove(const QString &matchId);

private:
    Database &m_database;
};

/// For work that is already on the database thread. Lists a finished match among the games of the
/// profile that hosted it, and so keeps it. Whoever did not play gets seat -1, in the state
/// 'hosted'.
void noteHost(Sql &sql, const QString &matchId, const QString &profileId);

/// Likewise. Ends a game for the whole room with the scores as they stand, and keeps it for its
/// host, unless it is over or nobody has played in it.
void concludeForHost(Sql &sql, const QString &matchId, const QString &profileId,
                     const QDateTime &when);

} // namespace parlour
