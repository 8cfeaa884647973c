// bench-history: times what the stats, history and score screens ask of a database with 100,000
// matches. `bench-history DIR` puts them, with 50 packs, in that data folder instead.
#include "storage/store.h"

#include <QElapsedTimer>

using namespace parlour;
using namespace parlour::test;

namespace {

constexpr int matchCount = 100000;

/// One profile's matches, half of them on one Memory board and half on one of Tic-tac-toe.
void fill(Database &database, const QString &profileId)
{
    must(database
             .run([&](Sql &sql) {
                 Rng rng("bench", "history");
                 for (int number = 0; number < matchCount; ++number) {
                     const QString id = newId();
                     const bool memory = number % 2 == 0;
                     sql.run("INSERT INTO matches (id, setup, clock) VALUES (?, '{}', 0)", {id});
                     sql.run("INSERT INTO seats (match_id, seat, profile_id, name, avatar, "
                             "opponent, game, board, standing, played_at, state, score, time, "
                             "stars, trophy) VALUES (?, 0, ?, '', '', ?, ?, ?, 'ranked', "
                             "?, ?, ?, ?, 1, '')",
                             {id, profileId, memory ? "solo" : "bot:easy",
                              memory ? "memory" : "tictactoe",
                              memory ? "memory/free/4x4" : "tictactoe/classic/easy",
                              number * qint64(60000), json::nameOf(Outcome(rng.below(3))),
                              rng.below(2000), rng.below(90000)});
                 }
                 return Done();
             })
             .wait());
}

void report(const char *name, const auto &request)
{
    QList<qint64> times;
    for (int run = 0; run < 9; ++run) {
        QElapsedTimer timer;
        timer.start();
        must(request().wait());
        times.append(timer.nsecsElapsed());
    }
    std::ranges::sort(times);
    printf("%-34s %7.1f ms\n", name, double(times[4]) / 1e6);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (const QString folder = QCoreApplication::arguments().value(1); !folder.isEmpty()) {
        Database database(folder);
        for (int number = 0; number < 50; ++number)
            must(PackRepository(database)
                     .install(deckOf(32, QString("deck-%1").arg(number)))
                     .wait());
        fill(database, unnamedId);
        return 0;
    }

    Store store;
    fill(store.database, "robin");

    using State = HistoryFilter::State;
    const PastMatch old{.playedAt = 6000000};
    printf("Median of 9, with %d matches stored\n", matchCount);
    report("My games, first page", [&] { return store.history.page({"robin"}, 50); });
    report("My games, last page", [&] { return store.history.page({"robin"}, 50, old); });
    report("My games, unfinished", [&] {
        return store.history.page({"robin", {}, State::Unfinished}, 50);
    });
    report("Stats, all games", [&] { return store.history.stats("robin", {}); });
    report("Stats, one game", [&] { return store.history.stats("robin", "memory"); });
    report("HistoryTally on a tile", [&] { return store.history.tally("robin", "tictactoe"); });
    report("Personal bests", [&] { return store.scores.bests("robin", "memory"); });
    report("List of boards", [&] { return store.scores.boards("memory"); });
    report("Top 10 by score", [&] { return store.scores.top("memory/free/4x4", Ranking::Score); });
    report("Top 10 by total",
           [&] { return store.scores.top("tictactoe/classic/easy", Ranking::Total); });
    return 0;
}
