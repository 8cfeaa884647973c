#include "storage/scores.h"

namespace parlour {

namespace {

QString topStatement(Ranking ranking)
{
    static const QString ranked =
        " FROM seats WHERE board = ? AND standing = 'ranked' AND profile_id IS NOT NULL ";
    static const QString singles =
        "SELECT match_id, profile_id, name, avatar, score, time" + ranked;

    switch (ranking) {
    case Ranking::Score:
        return singles + "AND score > 0 ORDER BY score DESC, time NULLS LAST, played_at";
    case Ranking::Time:
        return singles + "AND score > 0 AND time IS NOT NULL ORDER BY time, played_at";
    case Ranking::Total:
        break;
    }
    return "SELECT '', profile_id, '', '', SUM(score), NULL" + ranked
         + "AND score IS NOT NULL GROUP BY profile_id HAVING SUM(score) > 0 "
           "ORDER BY SUM(score) DESC, COUNT(*), profile_id";
}

QStringList firstColumn(const QList<Sql::Row> &rows)
{
    QStringList values;
    for (const Sql::Row &row : rows)
        values.append(row[0].toString());
    return values;
}

} // namespace

std::optional<Millis> timeIn(const QVariant &column)
{
    return column.isNull() ? std::nullopt : std::optional(Millis(column.toLongLong()));
}

std::optional<int> scoreIn(const QVariant &column)
{
    return column.isNull() ? std::nullopt : std::optional(column.toInt());
}

QList<Placing> numbered(QList<Placing> placings, Ranking ranking)
{
    const auto standing = [ranking](const Placing &placing) {
        return std::pair(ranking == Ranking::Time ? 0 : placing.score,
                         placing.time.value_or(Millis::max()) / Placing::finestTime);
    };
    for (int at = 0; at < placings.size(); ++at) {
        const bool tied = at > 0 && standing(placings[at]) == standing(placings[at - 1]);
        placings[at].place = tied ? placings[at - 1].place : at + 1;
    }
    return placings;
}

Reply<QList<Placing>> ScoreRepository::top(const QString &board, Ranking ranking)
{
    return m_database.run([=](Sql &sql) {
        QList<Placing> placings;
        for (const Sql::Row &row : sql.rows(topStatement(ranking) + " LIMIT ?", {board, places})) {
            placings.append({row[0].toString(), row[1].toString(), row[2].toString(),
                             row[3].toString(), row[4].toInt(), timeIn(row[5])});
        }
        return placings;
    });
}

// Keys under "memory/" sort before "memory0", as '0' follows '/'. A range can use an index.
Reply<QStringList> ScoreRepository::boards(const QString &game)
{
    return m_database.run([game](Sql &sql) {
        return firstColumn(sql.rows(R"(
            SELECT board FROM seats WHERE board > ? AND board < ? AND standing = 'ranked'
                AND score > 0 AND profile_id IS NOT NULL
            GROUP BY board ORDER BY MAX(played_at) DESC)",
                                    {game + '/', game + '0'}));
    });
}

Reply<QList<PersonalBest>> ScoreRepository::bests(const QString &profileId, const QString &prefix)
{
    return m_database.run([=](Sql &sql) {
        QList<PersonalBest> found;
        for (const Sql::Row &row : sql.rows(R"(
                SELECT board, MAX(score), MIN(time), MAX(stars) FROM seats
                WHERE profile_id = ? AND board > ? AND board < ? AND standing <> 'practice'
                    AND score IS NOT NULL
                GROUP BY board ORDER BY LENGTH(board), board)",
                                            {profileId, prefix + '/', prefix + '0'}))
            found.append({row[0].toString(), scoreIn(row[1]), timeIn(row[2]), row[3].toInt()});
        return found;
    });
}

Reply<Records> ScoreRepository::recordsSet(const QString &matchId, Seat seat)
{
    return m_database.run([=](Sql &sql) {
        const Sql::Row own = sql.rows(R"(SELECT profile_id, board, score, time FROM seats
                                         WHERE match_id = ? AND seat = ? AND standing <> 'practice')",
                                      {matchId, seat})
                                 .value(0);
        if (own.value(0).isNull())
            return Records();

        const Sql::Row before = sql.rows(R"(
            SELECT MAX(score), MIN(time) FROM seats
            WHERE profile_id = ? AND board = ? AND standing <> 'practice' AND match_id <> ?)",
                                         {own[0], own[1], matchId})[0];
        const int score = own[2].toInt();
        const std::optional<Millis> time = timeIn(own[3]);
        return Records{score > before[0].toInt(),
                       time && *time < timeIn(before[1]).value_or(Millis::max())};
    });
}

Reply<QStringList> ScoreRepository::trophies(const QString &profileId, const QString &board)
{
    return m_database.run([=](Sql &sql) {
        return firstColumn(sql.rows(
            "SELECT DISTINCT trophy FROM seats WHERE profile_id = ? AND board = ? AND trophy <> ''",
            {profileId, board}));
    });
}

} // namespace parlour
