#include "storage/results.h"

#include "storage/packs.h"
#include "storage/scores.h"

namespace parlour {

void noteHost(Sql &sql, const QString &matchId, const QString &profileId)
{
    sql.run(R"(INSERT INTO seats (match_id, seat, profile_id, name, avatar, opponent, game, board,
                                  standing, played_at, state)
               SELECT match_id, -1, profiles.id, '', '', 'group', game, board, 'practice',
                      played_at, 'hosted'
               FROM seats, profiles
               WHERE match_id = ? AND seat = 0 AND state <> 'abandoned' AND profiles.id = ?
                   AND NOT EXISTS (SELECT 1 FROM seats own WHERE own.match_id = seats.match_id
                                       AND own.profile_id = profiles.id)
               ON CONFLICT DO NOTHING)",
            {matchId, profileId});
}

Reply<Done> ResultRepository::keep(MatchHeader header, const Result &result,
                                   const QString &profileId, const QDateTime &when)
{
    header.standing = Standing::Practice;
    return m_database.change([=](Sql &sql) {
        if (!insertMatch(sql, header, when))
            return Done();
        sql.run("UPDATE matches SET together = 1, replayable = 0 WHERE id = ?", {header.id});
        recordResult(sql, header.id, result, when);
        noteHost(sql, header.id, profileId);
        return Done();
    });
}

Reply<std::optional<KeptResult>> ResultRepository::find(const QString &matchId)
{
    return m_database.run([matchId](Sql &sql) -> std::optional<KeptResult> {
        const std::optional<SavedMatch> match = loadMatch(sql, matchId);
        if (!match)
            return std::nullopt;

        KeptResult kept{*match};
        kept.together = sql.value("SELECT together FROM matches WHERE id = ?", {matchId}).toBool();
        for (const Sql::Row &row : sql.rows("SELECT state, score, time, played_at FROM seats "
                                            "WHERE match_id = ? AND seat >= 0 ORDER BY seat",
                                            {matchId})) {
            const std::optional<Outcome> outcome = json::named<Outcome>(row[0].toString());
            if (!outcome)
                return std::nullopt;
            kept.result.append({*outcome, scoreIn(row[1]), timeIn(row[2])});
            kept.playedAt = QDateTime::fromMSecsSinceEpoch(row[3].toLongLong());
        }
        return kept;
    });
}

Reply<Done> ResultRepository::remove(const QString &matchId)
{
    return m_database.erase([matchId](Sql &sql) {
        sql.run("DELETE FROM matches WHERE id = ?", {matchId});
        dropUnusedPacks(sql);
        return Done();
    });
}

} // namespace parlour
