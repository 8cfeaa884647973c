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

void concludeForHost(Sql &sql, const QString &matchId, const QString &profileId,
                     const QDateTime &when)
{
    const std::optional<SavedMatch> saved = loadMatch(sql, matchId);
    if (!saved || !modeOf(saved->header.setup).dropIn
        || std::ranges::count(saved->log, EntryKind::Move, &Entry::kind) == 0)
        return;
    Expected<Match> match = Match::replay(saved->header.setup, saved->header.pack, saved->log);
    if (!match
        || match->apply({.kind = EntryKind::Stop, .time = match->time(), .cause = Cause::Stopped}))
        return;
    insertEntry(sql, matchId, int(match->log().size()), match->log().last());
    recordResult(sql, matchId, *match->result(), when);
    noteHost(sql, matchId, profileId);
}

Reply<Done> ResultRepository::keep(MatchHeader header, const Result &result,
                                   const QString &profileId, const QDateTime &when)
{
    header.standing = Standing::Practice;
    return m_database.change([=](Sql &sql) {
        if (!insertMatch(sql, header, when)) {
            for (Seat seat = 0; seat < header.players.size(); ++seat)
                sql.run("UPDATE seats SET name = ? WHERE match_id = ? AND seat = ?",
                        {header.players[seat].name, header.id, seat});
            return Done();
        }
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
        const Sql::Row about =
            sql.rows("SELECT together, label FROM matches WHERE id = ?", {matchId}).first();
        kept.together = about[0].toBool();
        kept.label = about[1].toString();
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

// A party's matches have their logs. Of another host's, only those that were run from here count.
Reply<QList<RoomResult>> ResultRepository::hostedBy(const QString &profileId)
{
    return m_database.run([profileId](Sql &sql) {
        QList<RoomResult> results;
        for (const Sql::Row &row : sql.rows(R"(
                SELECT match_id, board, played_at, label,
                    (SELECT COUNT(*) FROM seats other WHERE other.match_id = id AND name <> '')
                FROM seats CROSS JOIN matches
                WHERE id = match_id AND profile_id = ? AND together = 1
                    AND state NOT IN ('abandoned', 'open') AND (replayable = 1 OR state = 'hosted')
                ORDER BY played_at DESC, match_id DESC)",
                                            {profileId})) {
            results.append({row[0].toString(), row[1].toString(),
                            QDateTime::fromMSecsSinceEpoch(row[2].toLongLong()), row[3].toString(),
                            row[4].toInt()});
        }
        return results;
    });
}

Reply<Done> ResultRepository::setLabel(const QString &matchId, const QString &label)
{
    return m_database.change([=](Sql &sql) {
        sql.run("UPDATE matches SET label = ? WHERE id = ?", {label, matchId});
        return Done();
    });
}

Reply<Done> ResultRepository::copyLabel(const QString &fromMatch, const QString &toMatch)
{
    return m_database.change([=](Sql &sql) {
        if (const QString label =
                sql.value("SELECT label FROM matches WHERE id = ?", {fromMatch}).toString();
            !label.isEmpty())
            sql.run("UPDATE matches SET label = ? WHERE id = ? AND COALESCE(label, '') = ''",
                    {label, toMatch});
        return Done();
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
