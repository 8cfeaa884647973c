#include "games/rng.h"
#include "storage/kioskoffer.h"
#include "storage/kiosksetup.h"
#include "storage/location.h"
#include "storage/serverdata.h"
#include "storage/usage.h"
#include "storage/venues.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class KioskDataTest : public QObject
{
    Q_OBJECT

    static inline const QString board = "memory/levels/1";

    struct Device
    {
        QStringList top()
        {
            QStringList names;
            for (const Placing &place : must(scores.top(board, Ranking::Score, 0).wait()))
                names.append(place.name);
            return names;
        }

        QTemporaryDir folder;
        Database database{folder.path()};
        VenueScoreRepository scores{database};
    };

private slots:
    void openingHoursDecide_data()
    {
        QTest::addColumn<int>("day");
        QTest::addColumn<QTime>("time");
        QTest::addColumn<bool>("open");
        QTest::newRow("before opening") << 1 << QTime(8, 59) << false;
        QTest::newRow("at opening") << 1 << QTime(9, 0) << true;
        QTest::newRow("at closing") << 1 << QTime(17, 0) << false;
        QTest::newRow("closed day") << 2 << QTime(12, 0) << false;
        QTest::newRow("all day") << 4 << QTime(23, 59) << true;
        QTest::newRow("after all day") << 5 << QTime(0, 0) << false;
        QTest::newRow("late night") << 7 << QTime(23, 0) << true;
        QTest::newRow("on into Monday") << 1 << QTime(1, 59) << true;
        QTest::newRow("the night's end") << 1 << QTime(2, 0) << false;
    }

    void openingHoursDecide()
    {
        QFETCH(int, day);
        QFETCH(QTime, time);
        QFETCH(bool, open);
        QList<OpeningHours> week(7);
        week[1].open = false;
        week[3] = {true, 0, 0};
        week[6] = {true, 20 * 60, 2 * 60};
        const QDateTime when(QDate(2030, 7, day), time);
        QCOMPARE(when.date().dayOfWeek(), day);
        QCOMPARE(isOpenAt(week, when), open);
        QVERIFY(isOpenAt({}, when));
    }

    void faultySetupIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "{'format': 99}"
                               << "newer Parlour";
        QTest::newRow("colour") << "{'tableColour': 'red'}"
                                << "#1c4468";
        QTest::newRow("title") << "{'title': 'a\\nb'}"
                               << "one line";
        QTest::newRow("idle") << "{'idleSeconds': 0}"
                              << "10 to 3600";
        QTest::newRow("days") << "{'hours': [{'open': true, 'opens': 0, 'closes': 1}]}"
                              << "seven days";
        QTest::newRow("volume") << "{'volumePercent': 101}"
                                << "0 to 100";
        QTest::newRow("picture") << "{'pictures': ['../kiosk.json']}"
                                 << "pictures";
        QTest::newRow("translation") << "{'translations': {'de': {'title': 'a\\nb'}}}"
                                     << "one line";
        QTest::newRow("name days") << "{'nameDays': 0}"
                                   << "1 to 366";
        QTest::newRow("type") << "{'withheld': 7}"
                              << "withheld";
    }

    void faultySetupIsRefusedWithItsCause()
    {
        QFETCH(QString, change);
        QFETCH(QString, cause);
        QJsonObject setup = json::write(KioskSetup());
        const QJsonObject changes = object(change);
        setup.insert(changes.begin().key(), changes.begin().value());
        VERIFY_CONTAINS(errorOf(readKioskSetup(setup)), cause);
    }

    void gameWithNoModeOrPackLeftIsNotOffered()
    {
        const auto hasTile = [](const QString &game, const QStringList &withheld) {
            return KioskOffer{withheld,
                              {{.id = "a", .kind = PackKind::Deck, .size = 8},
                               {.id = "b", .kind = PackKind::Faces, .size = 8}}}
                .games()
                .contains(game);
        };
        QVERIFY(hasTile("memory", {}) && hasTile("chin", {"pack:a", "game:rps"}));
        QVERIFY(!hasTile("quest", {}) && !hasTile("memory", {"pack:a", "pack:b"})
                && !hasTile("rps", {"game:rps"}));
        QVERIFY(hasTile("tictactoe", {"mode:tictactoe/classic"}));
        QVERIFY(!hasTile("tictactoe", {"mode:tictactoe/classic", "mode:tictactoe/ultimate"}));
        // The race is left, but that needs a room.
        QVERIFY(!hasTile("chin", {"mode:chin/classic", "mode:chin/choices", "mode:chin/duel"}));
    }

    void tilesAreAllThatIsOffered()
    {
        const KioskOffer offer{{"game:memory"},
                               {{.id = "pots", .size = 8}, {.id = "animals", .size = 8}},
                               {{"a", "memory", "free", "pots"},
                                {"b", "quiz", "solo", "gone"},
                                {"c", "chess", "fast"}}};
        QCOMPARE(offer.games(), QStringList{"memory"});
        QCOMPARE(offer.packsOf(*findGame("memory")), QStringList{"pots"});
        QCOMPARE(offer.modesOf(*findGame("memory")).first().id, "free");
    }

    void periodsStartAtMidnightAndOnTheWeeksFirstDay()
    {
        const QDateTime wednesday(QDate(2030, 7, 3), QTime(15, 0));
        const auto start = [&](Period period, Qt::DayOfWeek first) {
            return QDateTime::fromMSecsSinceEpoch(startOf(period, wednesday, first));
        };
        QCOMPARE(start(Period::Today, Qt::Monday), QDate(2030, 7, 3).startOfDay());
        QCOMPARE(start(Period::Week, Qt::Monday), QDate(2030, 7, 1).startOfDay());
        QCOMPARE(start(Period::Week, Qt::Sunday), QDate(2030, 6, 30).startOfDay());
    }

    void placeIsTheBetterOfScoreAndTimeAndTiesShareIt()
    {
        Device kiosk;
        for (int number = 1; number <= 12; ++number)
            kiosk.scores.add(
                {newId(), board, "Sam", number * 10, Millis(1000 * (100 - number)), number});
        const auto place = [&](int score, int time, qint64 since = 0) {
            return must(
                kiosk.scores.placeFor({{}, board, {}, score, Millis(1000 * time)}, since).wait());
        };
        QCOMPARE(place(120, 88), 1);
        QCOMPARE(place(120, 89), 2);
        QCOMPARE(place(30, 97), 11);
        QCOMPARE(place(120, 87), 1);
        QCOMPARE(place(5, 200), 13);
        QCOMPARE(place(5, 90), 3);
        QCOMPARE(place(5, 200, 11), 3);
        QCOMPARE(kiosk.top().size(), 10);
    }

    void kiosksAgreeWhateverIsLostOrRemovedOnTheWay()
    {
        const QTemporaryDir folder;
        Database server(serverData(newLocation(folder)));
        VenueRepository venues(server);
        must(venues.save("Museum", "key").wait());
        const QString venue = must(venues.byKey("key").wait())->id;

        std::array<Device, 3> kiosks;
        QMap<int, QString> standing;
        Rng rng("kiosks", "test");
        const auto removeOne = [&](Device &kiosk) {
            if (const QList<Placing> top = must(kiosk.scores.top(board, Ranking::Score, 0).wait());
                !top.isEmpty()) {
                const Placing doomed = rng.pick(top);
                kiosk.scores.remove(doomed.matchId);
                standing.remove(-doomed.score);
            }
        };
        const auto exchange = [&](Device &kiosk, bool troubled) {
            const ScoreExchange sent = must(kiosk.scores.outgoing().wait());
            const ScoreExchange answer = must(venues.exchange(venue, sent).wait());
            if (troubled && rng.chance(30))
                removeOne(kiosk);
            if (!troubled || rng.chance(70))
                must(kiosk.scores.settle(sent, answer).wait());
        };

        for (int step = 1; step <= 150; ++step) {
            Device &kiosk = kiosks.at(size_t(rng.between(0, 2)));
            if (rng.chance(50)) {
                standing.insert(-step, "Player " + QString::number(step));
                kiosk.scores.add({newId(), board, standing[-step], step, {}, step});
            } else {
                exchange(kiosk, true);
            }
        }
        for (int round = 0; round < 9; ++round)
            exchange(kiosks.at(size_t(round % 3)), false);
        for (Device &kiosk : kiosks)
            QCOMPARE(kiosk.top(), standing.values().first(10));
    }

    void usageAddsUpByHourAndGame()
    {
        Device kiosk;
        UsageRepository usage(kiosk.database);
        const QDateTime noon(QDate(2030, 7, 3), QTime(12, 0));
        usage.add(noon.addDays(-1), {"rps"}, {1});
        usage.add(noon, {"rps"}, {1, 0, 2s});
        usage.add(noon.addSecs(3599), {"rps"}, {1, 1, 3s});
        usage.add(noon.addSecs(3600), {"rps"}, {1});
        const QList<HourOfUsage> hours = must(usage.since(noon.date()).wait());
        QCOMPARE(hours.size(), 2);
        QCOMPARE(QList({hours[0].hour, hours[0].usage.plays, hours[0].usage.completions}),
                 QList({12, 2, 1}));
        QCOMPARE(hours[0].usage.time, 5s);
        QCOMPARE(must(usage.since({}).wait()).size(), 3);
    }
};

PARLOUR_TEST(KioskDataTest)
#include "tst_kiosk.moc"
