#include "storage/venues.h"

#include "packs/tr.h"

namespace parlour {

Reply<Done> VenueRepository::save(const QString &name, const QString &keyHash)
{
    return m_database.run([=](Sql &sql) {
        sql.run("INSERT INTO venues VALUES (?, ?, ?, 0, ?) "
                "ON CONFLICT (name) DO UPDATE SET key_hash = excluded.key_hash",
                {newId(), name, keyHash, newId()});
        return Done();
    });
}

Reply<bool> VenueRepository::remove(const QString &name)
{
    return m_database.erase([name](Sql &sql) {
        sql.run("DELETE FROM venue_scores WHERE venue IN (SELECT id FROM venues WHERE name = ?)",
                {name});
        return sql.run("DELETE FROM venues WHERE name = ?", {name}) > 0;
    });
}

Reply<std::optional<Venue>> VenueRepository::byKey(const QString &keyHash)
{
    return m_database.run([keyHash](Sql &sql) -> std::optional<Venue> {
        const Sql::Row row =
            sql.rows("SELECT id, name, epoch FROM venues WHERE key_hash = ?", {keyHash}).value(0);
        if (row.isEmpty())
            return std::nullopt;
        return Venue{row[0].toString(), row[1].toString(), row[2].toString()};
    });
}

Reply<ScoreExchange> VenueRepository::exchange(const QString &id, const ScoreExchange &sent)
{
    constexpr int mostInAnswer = 200;
    return m_database.run([=](Sql &sql) {
        // Writing locks the row, so that revisions are committed in their order.
        if (!sent.scores.isEmpty())
            sql.run("UPDATE venues SET revision = revision WHERE id = ?", {id});
        const QVariant stored = sql.value("SELECT revision FROM venues WHERE id = ?", {id});
        if (stored.isNull())
            throw StorageFailure{Tr::tr("That venue has been removed.")};

        qint64 revision = stored.toLongLong();
        if (sent.revision > revision)
            return ScoreExchange();

        for (const VenueScore &score : sent.scores)
            revision += mergeScore(sql, id, score, revision + 1) ? 1 : 0;
        if (revision != stored.toLongLong())
            sql.run("UPDATE venues SET revision = ? WHERE id = ?", {revision, id});

        ScoreExchange answer = scoresIn(sql, id, sent.revision + 1, revision, mostInAnswer);
        answer.revision = std::max(answer.revision, sent.revision);
        return answer;
    });
}

} // namespace parlour
