#include "storage/classicgames.h"

namespace parlour {

namespace {

const QString finished = "state IN ('won', 'drawn', 'lost')";

QList<ClassicGame> gamesWhere(Sql &sql, const QString &condition, const QVariantList &values)
{
    QList<ClassicGame> games;
    for (const Sql::Row &row : sql.rows("SELECT id, match_id, marks, abandoned FROM classic_games "
                                        "JOIN seats USING (match_id) WHERE profile_id = ? AND "
                                            + condition,
                                        values)) {
        const std::optional<SavedMatch> match = loadMatch(sql, row[1].toString());
        if (!match)
            continue;

        ClassicGame game{.id = row[0].toLongLong(), .match = *match, .abandoned = row[3].toBool()};
        if (!row[2].isNull())
            game.marks = row[2].toString();
        for (const Player &player : match->header.players) {
            game.accountIds.append(
                sql.value("SELECT id FROM accounts WHERE profile_id = ?", {player.profileId})
                    .toLongLong());
        }
        games.append(game);
    }
    return games;
}

} // namespace

Reply<ClassicGame> ClassicGameRepository::create(const MatchHeader &header, const QDateTime &when)
{
    return m_database.run([=](Sql &sql) {
        insertMatch(sql, header, when);
        sql.run("INSERT INTO classic_games (match_id, marks) VALUES (?, '')", {header.id});
        return gamesWhere(sql, "match_id = ?", {header.players[0].profileId, header.id}).value(0);
    });
}

Reply<std::optional<ClassicGame>> ClassicGameRepository::find(const QString &profileId, qint64 id)
{
    return m_database.run([=](Sql &sql) {
        const QList<ClassicGame> found = gamesWhere(sql, "id = ?", {profileId, id});
        return found.isEmpty() ? std::nullopt : std::optional(found.first());
    });
}

Reply<QList<ClassicGame>> ClassicGameRepository::page(const QString &profileId,
                                                      std::optional<bool> over, qint64 after,
                                                      int count)
{
    return m_database.run([=](Sql &sql) {
        QString condition = "id > ?";
        if (over)
            condition += QLatin1String(*over ? " AND " : " AND NOT ") + "(abandoned = 1 OR "
                       + finished + ')';
        return gamesWhere(sql, condition + " ORDER BY id LIMIT ?", {profileId, after, count});
    });
}

Reply<bool> ClassicGameRepository::addMove(const ClassicGame &game,
                                           const std::optional<Result> &result,
                                           const QDateTime &when)
{
    return m_database.run([=](Sql &sql) {
        const QString &id = game.match.header.id;
        return sql.tentatively([&] {
            if (sql.run("UPDATE classic_games SET marks = ? WHERE id = ? AND abandoned = 0",
                        {*game.marks, game.id})
                    == 0
                || !insertEntry(sql, id, int(game.match.log.size()), game.match.log.last()))
                return false;
            if (result)
                recordResult(sql, id, *result, when);
            return true;
        });
    });
}

Reply<Done> ClassicGameRepository::abandon(const ClassicGame &game)
{
    return m_database.run([game](Sql &sql) {
        sql.run("UPDATE classic_games SET abandoned = 1 WHERE id = ?", {game.id});
        sql.run("UPDATE seats SET state = 'abandoned' WHERE match_id = ? AND state = 'open'",
                {game.match.header.id});
        return Done();
    });
}

void numberIfClassic(Sql &sql, const MatchHeader &header)
{
    const auto hasProfile = [](const Player &player) { return !player.profileId.isEmpty(); };
    if (modeOf(header.setup).inClassicApi && std::ranges::any_of(header.players, hasProfile))
        sql.run("INSERT INTO classic_games (match_id) VALUES (?)", {header.id});
}

} // namespace parlour
