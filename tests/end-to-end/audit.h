// Checks that a server has stored all that a crowd of players was told.
#pragma once

#include "end-to-end/server.h"
#include "storage/matches.h"
#include "storage/serverdata.h"
#include "support/crowd.h"
#include "support/suite.h"

namespace parlour::test {

/// Matches whose log has a gap, or whose result is there without its last move or the reverse.
inline constexpr char halfStored[] = R"(
    SELECT COUNT(*) FROM (
        SELECT (SELECT COUNT(*) FROM entries WHERE match_id = matches.id) AS moves,
               (SELECT COALESCE(MAX(number), 0) FROM entries WHERE match_id = matches.id) AS last,
               (SELECT COUNT(*) FROM seats WHERE match_id = matches.id AND state = 'drawn') AS results
        FROM matches) AS each_match
    WHERE moves <> last OR moves > 9 OR (moves = 9) <> (results = 2))";

inline void awaitMoves(const Crowd &crowd, int more)
{
    awaitThat([&, until = crowd.movesSeen() + more] { return crowd.movesSeen() >= until; },
              "more moves");
}

inline int countIn(const QString &location, const QString &statement)
{
    return must(Database(serverData(location))
                    .run([&](Sql &sql) { return sql.value(statement).toInt(); })
                    .wait());
}

/// How many matches are stored with fewer moves than a player was told of. -1 for a damaged
/// file.
inline int lostIn(const QString &location, const Crowd &crowd)
{
    return must(Database(serverData(location))
                    .run([&](Sql &sql) {
                        if (!onPostgres() && sql.value("PRAGMA integrity_check") != "ok")
                            return -1;
                        QMap<QString, int> stored;
                        for (const Sql::Row &row :
                             sql.rows("SELECT match_id, COUNT(*) FROM entries GROUP BY match_id"))
                            stored.insert(row[0].toString(), row[1].toInt());
                        return int(
                            std::ranges::count_if(crowd.told().keys(), [&](const QString &id) {
                                return stored.value(id) < crowd.told()[id];
                            }));
                    })
                    .wait());
}

inline void finishAndAudit(Crowd &crowd, const QString &location)
{
    crowd.windDown();
    awaitThat([&] { return crowd.isDone(); }, "every match to end");
    QCOMPARE(lostIn(location, crowd), 0);
    QCOMPARE(countIn(location, halfStored), 0);
    QCOMPARE(countIn(location, "SELECT COUNT(*) FROM entries"), crowd.movesSeen());
    QCOMPARE(countIn(location, "SELECT COUNT(*) FROM seats WHERE state = 'drawn'"),
             2 * crowd.movesSeen() / Crowd::movesInMatch);
}

} // namespace parlour::test
