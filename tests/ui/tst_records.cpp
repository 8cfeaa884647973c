#include "support/fixtures.h"
#include "support/suite.h"
#include "ui/records/stats.h"
#include "ui/user.h"

using namespace parlour;
using namespace parlour::test;

class RecordScreensTest : public QObject
{
    Q_OBJECT

    static PastMatch past(int day, const QString &board, Outcome outcome, int score)
    {
        const QDateTime when(QDate(2030, 1, day), QTime(12, 0));
        return {.board = board,
                .playedAt = when.toMSecsSinceEpoch(),
                .outcome = outcome,
                .score = score};
    }

    static QList<int> valuesOf(const QList<BarRow> &bars)
    {
        QList<int> values;
        for (const BarRow &bar : bars)
            values.append(bar.value);
        return values;
    }

private slots:
    void chartsRunFromOldestToNewest()
    {
        const QList<PastMatch> newestFirst{
            past(3, "a", Outcome::Won, 400), past(1, "b", Outcome::Lost, 900),
            past(1, "a", Outcome::Drawn, 100), past(1, "a", Outcome::Won, 200)};
        QCOMPARE(valuesOf(scoreBars(newestFirst)), QList({200, 100, 400}));
        QCOMPARE(scoreBars(newestFirst)[0].fraction, 0.5);
        QCOMPARE(valuesOf(winRateBars(newestFirst)), QList({33, 100}));
    }

    void myGamesFetchesMoreAsItIsScrolled()
    {
        User user;
        for (int level = 1; level <= 120; ++level) {
            const MatchHeader header{newId(),
                                     setupOf("memory", "{}"),
                                     {},
                                     {{unnamedId}},
                                     "memory/levels/" + QString::number(level)};
            user.stage().services.matches.save({header}, Result{{Outcome::Won}},
                                               user.stage().clock.wallTime().addSecs(level));
        }
        user.press("Stats");
        user.awaitText("120");
        user.press("My games");
        user.awaitText("Memory · Level 120");

        const auto scrolledToOldest = [&] {
            user.key(Qt::Key_PageDown);
            return user.shows("Memory · Level 1");
        };
        user.waitUntil(scrolledToOldest, "the oldest match");
        QVERIFY(!user.shows("Memory · Level 120"));
    }
};

PARLOUR_TEST(RecordScreensTest)
#include "tst_records.moc"
