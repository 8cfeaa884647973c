#include "storage/history.h"

#include "games/catalogue.h"
#include "storage/scores.h"

#include <limits>

namespace parlour {

namespace {

/// A WHERE clause, with its values added to `values`.
QString conditionFor(const HistoryFilter &filter, QVariantList &values)
{
    static const std::array states{"state <> 'abandoned'", "state = 'open'",
                                   "state IN ('won', 'drawn', 'lost')",
                                   "state NOT IN ('abandoned', 'open')"};

    QString condition = " WHERE profile_id = ? AND " + QLatin1String(states[size_t(filter.state)]);
    values.append(filter.profileId);
    if (!filter.game.isEmpty()) {
        condition += " AND game = ?";
        values.append(filter.game);
    }
    return condition;
}

GameStats countOutcomes(Sql &sql, const QString &profileId, const QString &game)
{
    QVariantList values;
    const QString statement =
        "SELECT game, opponent, state, COUNT(*) FROM seats"
        + conditionFor({profileId, game, HistoryFilter::State::Finished}, values)
        + " GROUP BY game, opponent, state";

    GameStats stats;
    for (const Sql::Row &row : sql.rows(statement, values)) {
        const Outcome outcome = *json::named<Outcome>(row[2].toString());
        for (HistoryTally *tally : {&stats.total, &stats.byGame[row[0].toString()],
                                    &stats.byOpponent[PlayerId::fromText(row[1].toString())]})
            tally->add(outcome, row[3].toInt());
    }
    return stats;
}

QString slotOf(const Setup &setup, const QString &packId)
{
    const GameKind *kind = findGame(setup.game);
    return kind && kind->saveSlot ? kind->saveSlot(setup, packId) : packId;
}

bool isOutdone(Sql &sql, const QString &profileId, const PastMatch &saved, const QString &packId)
{
    return !sql.value(R"(SELECT 1 FROM seats CROSS JOIN matches
                             LEFT JOIN packs ON revision = pack_revision
                         WHERE matches.id = match_id AND profile_id = ? AND board = ?
                             AND played_at > ? AND state IN ('won', 'drawn', 'lost')
                             AND together = 0 AND COALESCE(packs.id, '') = ? LIMIT 1)",
                      {profileId, saved.board, saved.playedAt, packId})
                .isNull();
}

} // namespace

void HistoryTally::add(Outcome outcome, int count)
{
    (outcome == Outcome::Won ? won : outcome == Outcome::Drawn ? drawn : lost) += count;
}

Reply<QList<PastMatch>> HistoryRepository::page(const HistoryFilter &filter, int count,
                                                const std::optional<PastMatch> &after)
{
    return m_database.run([=](Sql &sql) {
        QVariantList values;
        const QString statement =
            "SELECT match_id, game, board, opponent, played_at, state, score, time, replayable, "
            "together FROM seats CROSS JOIN matches"
            + conditionFor(filter, values)
            + " AND matches.id = match_id"
              " AND (played_at, match_id) < (?, ?) ORDER BY played_at DESC, match_id DESC LIMIT ?";
        values << (after ? after->playedAt : std::numeric_limits<qint64>::max())
               << (after ? after->matchId : QString()) << count;

        QList<PastMatch> matches;
        for (const Sql::Row &row : sql.rows(statement, values)) {
            matches.append({row[0].toString(), row[1].toString(), row[2].toString(),
                            PlayerId::fromText(row[3].toString()), row[4].toLongLong(),
                            json::named<Outcome>(row[5].toString()), scoreIn(row[6]),
                            timeIn(row[7]), row[8].toBool(), row[9].toBool(), row[5] == "hosted"});
        }
        return matches;
    });
}

Reply<std::optional<PastMatch>>
HistoryRepository::savedGame(const QString &profileId, const Setup &choices, const QString &packId)
{
    return m_database.run([=](Sql &sql) -> std::optional<PastMatch> {
        for (const Sql::Row &row : sql.rows(R"(
                SELECT match_id, board, played_at, setup, packs.id
                FROM seats CROSS JOIN matches LEFT JOIN packs ON revision = pack_revision
                WHERE matches.id = match_id AND profile_id = ? AND state = 'open' AND game = ?
                ORDER BY played_at DESC, match_id DESC)",
                                            {profileId, choices.game})) {
            if (slotOf(recordIn<Setup>(row[3]), row[4].toString()) != slotOf(choices, packId))
                continue;
            const PastMatch saved{.matchId = row[0].toString(),
                                  .game = choices.game,
                                  .board = row[1].toString(),
                                  .playedAt = row[2].toLongLong()};
            return isOutdone(sql, profileId, saved, row[4].toString()) ? std::nullopt
                                                                       : std::optional(saved);
        }
        return std::nullopt;
    });
}

Reply<std::optional<HistoryRepository::Choices>>
HistoryRepository::leftUnfinished(const QString &profileId, const QString &game)
{
    return m_database.run([=](Sql &sql) -> std::optional<Choices> {
        const Sql::Row row = sql.rows(R"(
                SELECT state, setup, packs.id
                FROM seats CROSS JOIN matches LEFT JOIN packs ON revision = pack_revision
                WHERE matches.id = match_id AND profile_id = ? AND state <> 'abandoned' AND game = ?
                ORDER BY played_at DESC, match_id DESC LIMIT 1)",
                                      {profileId, game})
                                 .value(0);
        if (row.value(0) != "open")
            return std::nullopt;
        return Choices{recordIn<Setup>(row[1]), row[2].toString()};
    });
}

Reply<QStringList> HistoryRepository::boardsFinished(const QString &profileId,
                                                     const QString &prefix)
{
    return m_database.run([=](Sql &sql) {
        QStringList boards;
        for (const Sql::Row &row : sql.rows(R"(
                SELECT DISTINCT board FROM seats WHERE profile_id = ? AND board > ? AND board < ?
                    AND state IN ('won', 'drawn', 'lost') ORDER BY board)",
                                            {profileId, prefix + '/', prefix + '0'}))
            boards.append(row[0].toString());
        return boards;
    });
}

Reply<HistoryTally> HistoryRepository::tally(const QString &profileId, const QString &game)
{
    return m_database.run([=](Sql &sql) { return countOutcomes(sql, profileId, game).total; });
}

Reply<GameStats> HistoryRepository::stats(const QString &profileId, const QString &game)
{
    return m_database.run([=](Sql &sql) {
        GameStats stats = countOutcomes(sql, profileId, game);

        // One letter a match, in one value: fetching a row for each takes ten times as long.
        QVariantList values;
        const QString join =
            QLatin1String(sql.dialect() == Sql::Dialect::SQLite ? "GROUP_CONCAT" : "STRING_AGG");
        const QString statement =
            "SELECT " + join + "(SUBSTR(state, 1, 1), '') FROM (SELECT state FROM seats"
            + conditionFor({profileId, game, HistoryFilter::State::Finished}, values)
            + " ORDER BY played_at, match_id) AS past";
        for (const QChar letter : sql.value(statement, values).toString()) {
            stats.streak = letter == 'w' ? stats.streak + 1 : 0;
            stats.longestStreak = std::max(stats.longestStreak, stats.streak);
        }
        return stats;
    });
}

} // namespace parlour
