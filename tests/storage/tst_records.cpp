#include "storage/store.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class RecordsTest : public QObject
{
    Q_OBJECT

    static QList<int> scoresOf(const Reply<QList<Placing>> &reply)
    {
        QList<int> scores;
        for (const Placing &placing : must(reply.wait()))
            scores.append(placing.score);
        return scores;
    }

private slots:
    void thoseWhoAreLevelShareAPlace()
    {
        const auto places = [](Ranking ranking) {
            QList<int> numbers;
            for (const Placing &placing : numbered({{.score = 9, .time = Millis(3300)},
                                                    {.score = 9, .time = Millis(3399)},
                                                    {.score = 9, .time = Millis(3700)},
                                                    {.score = 8, .time = Millis(3700)}},
                                                   ranking))
                numbers.append(placing.place);
            return numbers;
        };
        QCOMPARE(places(Ranking::Score), QList({1, 1, 3, 4}));
        QCOMPARE(places(Ranking::Time), QList({1, 1, 3, 3}));
    }

    void topTenComparesLikeWithLike()
    {
        Store store;
        for (int score = 1; score <= 12; ++score)
            store.add("memory/a", {"robin"}, won(score, score));
        store.add("memory/b", {"robin"}, won(99, 1));
        store.add("memory/a", {"bot:sharp"}, won(99, 1));
        store.add("memory/a", {"robin"}, won(99, 1), Standing::Custom);
        store.add("memory/a", {"robin"}, won(99, 1), Standing::Practice);
        store.add("memory/a", {"sam"}, {{Outcome::Lost}});

        QCOMPARE(scoresOf(store.scores.top("memory/a", Ranking::Score)),
                 QList({12, 11, 10, 9, 8, 7, 6, 5, 4, 3}));
        QCOMPARE(scoresOf(store.scores.top("memory/a", Ranking::Time)).first(2), QList({1, 2}));
        QCOMPARE(scoresOf(store.scores.top("memory/a", Ranking::Total)), QList({78}));
        QCOMPARE(must(store.scores.boards("memory").wait()), QStringList({"memory/b", "memory/a"}));
    }

    void bestsAreKeptApartAndLeaveOutPractice()
    {
        Store store;
        store.add("memory/a", {"robin"}, won(500, 30, 3));
        store.add("memory/a", {"robin"}, won(400, 20), Standing::Custom);
        store.add("memory/a", {"robin"}, won(900, 5), Standing::Practice);
        store.add("memory/a", {"sam"}, won(800, 6));

        const QList<PersonalBest> bests = must(store.scores.bests("robin", "memory").wait());
        QCOMPARE(bests.size(), 1);
        QCOMPARE(bests[0].score, 500);
        QCOMPARE(bests[0].time, 20s);
        QCOMPARE(bests[0].stars, 3);
    }

    void recordMustBeBeatenNotEqualled()
    {
        Store store;
        const auto records = [&](int score, int seconds) {
            const QString id = store.add("memory/a", {"robin"}, won(score, seconds));
            const Records set = must(store.scores.recordsSet(id, 0).wait());
            return QList{set.score, set.time};
        };
        QCOMPARE(records(500, 30), QList({true, true}));
        QCOMPARE(records(500, 30), QList({false, false}));
        QCOMPARE(records(400, 29), QList({false, true}));
        QCOMPARE(records(501, 40), QList({true, false}));
    }

    void statsCountByGameAndOpponentWithStreaks()
    {
        Store store;
        for (const char letter : QByteArray("WWWLWDWW")) {
            const Outcome own = Outcome(QByteArray("WDL").indexOf(letter));
            store.add("rps/a", {"robin", letter == 'W' ? QString("bot:random") : QString("sam")},
                      {{own}, {Outcome(2 - int(own))}});
        }
        store.add("rps/a", {"robin", "sam"});
        store.add("memory/a", {"robin"}, {{Outcome::Lost}});

        const GameStats stats = must(store.history.stats("robin", "rps").wait());
        QCOMPARE(stats.total, (HistoryTally{6, 1, 1}));
        QCOMPARE(stats.byOpponent[PlayerId::ofBot("random")], (HistoryTally{6, 0, 0}));
        QCOMPARE(stats.byOpponent[PlayerId::ofProfile("sam")], (HistoryTally{0, 1, 1}));
        QCOMPARE(stats.streak, 2);
        QCOMPARE(stats.longestStreak, 3);
        QCOMPARE(must(store.history.stats("robin", {}).wait()).byGame["memory"],
                 (HistoryTally{0, 0, 1}));
        QCOMPARE(must(store.history.tally("sam", "rps").wait()), (HistoryTally{1, 1, 0}));
    }

    void pagesGiveEachMatchOnceEvenAtTheSameInstant()
    {
        Store store;
        QSet<QString> left;
        for (int number = 0; number < 25; ++number) {
            store.when = store.when.addSecs(number % 2 * -60);
            left.insert(store.add("memory/a", {"robin"}));
        }
        store.matches.abandon(store.add("memory/a", {"robin"}));

        std::optional<PastMatch> after;
        for (int page = 0; page < 10; ++page) {
            for (const PastMatch &match : must(store.history.page({"robin"}, 3, after).wait())) {
                QVERIFY(left.remove(match.matchId));
                QVERIFY(!after || match.playedAt <= after->playedAt);
                after = match;
            }
        }
        QVERIFY(left.isEmpty());
    }
};

PARLOUR_TEST(RecordsTest)
#include "tst_records.moc"
