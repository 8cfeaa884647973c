#include "games/memory/view.h"
#include "storage/store.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "tables/dealer.h"
#include "tables/localtable.h"
#include "tables/replaytable.h"

#include <QSemaphore>
#include <QThreadPool>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class LocalTableTest : public QObject
{
    Q_OBJECT

    struct Room : QObject, Store
    {
        Room() { packs.install(deckOf(36, "animals")); }

        MatchHeader deal(const QString &options, const QStringList &seats = {""},
                         const QString &seed = {})
        {
            std::optional<MatchHeader> dealt;
            const Setup setup = setupOf("memory", options, seats);
            Dealer dealer(packs, matches, seed);
            dealer.deal({"memory", setup.options, {}, setup.seats, {{"robin"}}}, this,
                        [&](const Expected<MatchHeader> &header) { dealt = must(header); });
            if (!QTest::qWaitFor([&] { return dealt.has_value(); }))
                qFatal("Nothing was dealt.");
            return *dealt;
        }

        void sit(const SavedMatch &saved)
        {
            table = must(LocalTable::create(saved, matches, clock));
            connect(table.get(), &Table::updated, this,
                    [this](const MatchView &view) { views.append(view); });
            table->open();
            sync();
        }

        void sync()
        {
            for (int round = 0; round < 3; ++round) {
                QThreadPool::globalInstance()->waitForDone();
                must(database.opening().wait());
                QCoreApplication::processEvents();
            }
        }

        void reveal(int cell)
        {
            table->play(0, json::write(memory::Move{cell}));
            sync();
        }

        void renameTable(const QString &from, const QString &to)
        {
            database.run(
                [=](Sql &sql) { return sql.run("ALTER TABLE " + from + " RENAME TO " + to); });
        }

        memory::View last() const { return *json::read<memory::View>(views.last().game); }

        ManualClock clock;
        std::unique_ptr<LocalTable> table;
        QList<MatchView> views;
    };

private slots:
    void moveIsShownOnlyOnceItIsStored()
    {
        Room room;
        room.sit({room.deal("{}")});
        QCOMPARE(room.count("matches"), 0);

        QSemaphore held;
        room.database.run([&](Sql &) { return held.tryAcquire(1, 10000); });
        room.table->play(0, object("{'cell': 0}"));
        QCoreApplication::processEvents();
        QCOMPARE(room.last().reveals, 0);

        held.release();
        QTRY_COMPARE(room.last().reveals, 1);
        QCOMPARE(room.count("entries"), 1);
    }

    void wallClockThatJumpsDoesNotMoveTheGamesTime()
    {
        Room room;
        room.sit({room.deal("{}")});
        room.reveal(0);
        for (const int days : {400, -800}) {
            room.clock.advance(2s);
            room.clock.setWallTime(room.clock.wallTime().addDays(days));
        }
        room.reveal(1);
        QCOMPARE(room.views.last().time, 4s);
        QCOMPARE(room.count("entries"), 2);
    }

    void failedSaveIsMadeGoodByTheNext()
    {
        Room room;
        room.sit({room.deal("{}")});
        room.renameTable("entries", "elsewhere");
        room.reveal(0);
        QCOMPARE(room.last().reveals, 1);
        room.renameTable("elsewhere", "entries");
        room.reveal(1);
        QCOMPARE(room.count("entries"), 2);
    }

    void resultWhoseSaveFailedIsSavedOnLeaving()
    {
        Room room;
        room.packs.install(deckOf(1, "animals"));
        room.sit({room.deal("{}")});
        room.reveal(0);
        room.renameTable("entries", "elsewhere");
        room.reveal(1);
        room.renameTable("elsewhere", "entries");
        room.table.reset();
        QCOMPARE(room.count("seats WHERE state = 'won'"), 1);
    }

    void deadlinesFireByThemselvesButNotInAPause()
    {
        Room room;
        room.sit({room.deal("{'mode': 'levels'}")});
        room.clock.advance(1s);
        QCOMPARE(room.last().phase, memory::Phase::Peek);

        room.table->setPaused(true);
        room.clock.advance(1h);
        room.table->setPaused(false);
        QCOMPARE(room.table->now(), 1s);
        QCOMPARE(room.last().phase, memory::Phase::Peek);
        room.clock.advance(3s);
        QCOMPARE(room.last().phase, memory::Phase::Playing);
    }

    void leavingAndResumingKeepsCardsAndTime()
    {
        Room room;
        const MatchHeader header = room.deal("{}");
        room.sit({header});
        room.reveal(3);
        room.clock.advance(4500ms);
        const QJsonObject before = room.views.last().game;

        room.table.reset();
        room.clock.advance(24h);
        room.sit(must(room.matches.load(header.id).wait()));
        QCOMPARE(room.views.last().game, before);
        QVERIFY(!room.views.last().paused);
        QCOMPARE(room.table->now(), 4500ms);
    }

    void botWaitsThenPlaysAndNoOneCanMoveForIt()
    {
        Room room;
        const MatchHeader header = room.deal("{'mode': 'versus'}", {"perfect", ""});
        room.sit({header});
        QCOMPARE(room.table->ownSeats(), QList{1});
        room.reveal(0);
        QCOMPARE(room.last().reveals, 0);

        room.clock.advance(1200ms);
        QTRY_COMPARE(room.last().reveals, 1);
    }

    void replayStepsThroughMovesAndSkipsPauses()
    {
        Room room;
        const MatchHeader header = room.deal("{}");
        room.sit({header});
        room.reveal(0);
        room.table->setPaused(true);
        room.table->setPaused(false);
        room.reveal(1);

        const auto replay = must(ReplayTable::create(must(room.matches.load(header.id).wait())));
        QList<int> reveals;
        connect(replay.get(), &Table::updated, this,
                [&](const MatchView &view) { reveals.append(view.game["reveals"].toInt()); });
        for (const int step : {0, 1, 2, 9, 1})
            replay->seek(step);
        QCOMPARE(reveals, QList({0, 1, 2, 2, 1}));
    }

    void standingFollowsOptionsSeedAndEarlierTries()
    {
        Room room;
        QCOMPARE(room.deal("{}").standing, Standing::Ranked);
        QCOMPARE(room.deal("{}").setup.seed.size(), 64);
        QCOMPARE(room.deal("{'quickFlip': true}").standing, Standing::Custom);
        QCOMPARE(room.deal("{}", {""}, "7").standing, Standing::Practice);

        const QString daily = "{'mode': 'daily', 'date': '2030-01-02'}";
        room.packs.install(deckOf(36, findGame("memory")->choosePack(object(daily), {})));
        const MatchHeader first = room.deal(daily);
        QCOMPARE(first.standing, Standing::Ranked);
        room.sit({first});
        room.reveal(0);
        room.matches.abandon(first.id);
        QCOMPARE(room.deal(daily).standing, Standing::Practice);
    }
};

PARLOUR_TEST(LocalTableTest)
#include "tst_localtable.moc"
