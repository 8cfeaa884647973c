#include "games/chin/view.h"
#include "games/memory/view.h"
#include "games/rules.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class LeavingTest : public QObject
{
    Q_OBJECT

    template<typename View>
    struct Table : Playing<View>
    {
        Table(const Setup &setup, const Pack &pack)
            : Playing<View>(Match::start(setup, share(pack)))
        {}

        void leave(Seat seat, Cause cause = Cause::Left)
        {
            QVERIFY(!this->match.apply({EntryKind::Forfeit, this->now, seat, {}, cause}));
        }
        void comeBack(Seat seat)
        {
            QVERIFY(!this->match.apply({EntryKind::Join, this->now, seat}));
        }
        MatchEnding ending() const { return this->match.view({}).ending.value(); }
    };

    static Table<memory::View> versus(const QStringList &seats)
    {
        return {setupOf("memory", "{'mode': 'versus'}", seats), deckOf(8).pack};
    }

    static Table<chin::View> duel(int players)
    {
        return {setupOf("chin", "{'rounds': 2}", QStringList(players, "")), facesOf(24)};
    }

    /// Whoever's turn it is names the chin after so long, and hands on.
    static void answer(Table<chin::View> &table, Millis time)
    {
        const Seat seat = table.view().duel->turn;
        QCOMPARE(table.play(seat, chin::Move{chin::Action::Next}), "");
        table.wait(time);
        const int face = table.view().question->description.toInt();
        QCOMPARE(table.play(seat, chin::Move{.text = facesOf(24).faces[face].name}), "");
        table.play(seat, chin::Move{chin::Action::Next});
    }

    /// Such as "1:0,1 3:2", for seats 0 and 1 in first place and seat 2 in third.
    static QString textOf(const QList<PodiumStep> &podium)
    {
        QStringList steps;
        for (const PodiumStep &step : podium) {
            QStringList seats;
            for (const Seat seat : step.seats)
                seats.append(QString::number(seat));
            steps.append(QString::number(step.place) + ':' + seats.join(','));
        }
        return steps.join(' ');
    }

private slots:
    void ofTwoTheOneWhoStaysWins_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("points");
        QTest::newRow("tictactoe") << "{}" << 3;
        QTest::newRow("rps") << "{}" << 3;
        QTest::newRow("memory") << "{'mode': 'versus'}" << -1;
        QTest::newRow("chin") << "{}" << -1;
    }

    void ofTwoTheOneWhoStaysWins()
    {
        QFETCH(QString, options);
        const QString game = QString::fromLatin1(QTest::currentDataTag());
        Table<chin::View> table(setupOf(game, options, {"", ""}),
                                game == "chin" ? facesOf(24) : deckOf(8).pack);
        table.leave(0, Cause::Stalled);
        QCOMPARE(table.result(0).outcome, Outcome::Lost);
        QCOMPARE(table.result(1).outcome, Outcome::Won);
        QTEST(table.result(1).score.value_or(-1), "points");
        QCOMPARE(table.ending().cause, Cause::Stalled);
        QCOMPARE(table.ending().seat, 0);
        QCOMPARE(table.ending().winners, QList{1});
    }

    void memorySkipsWhoeverHasGoneUntilTheyAreBack()
    {
        auto table = versus({"", "", "", ""});
        table.play(0, memory::Move{0});
        table.leave(1);
        table.leave(0);
        QVERIFY(!table.match.result());
        QCOMPARE(table.view().turn, 2);
        QCOMPARE(table.view().cells[0].state, memory::CellState::Down);
        QCOMPARE(table.match.view({}).out, QList({1, 0}));

        table.comeBack(1);
        QList<Seat> turns;
        for (int turn = 0; turn < 3; ++turn) {
            for (const int cell : {0, 1})
                table.play(table.view().turn, memory::Move{cell});
            QVERIFY(table.view().missed);
            table.wait(1s);
            turns.append(table.view().turn);
        }
        QCOMPARE(turns, QList({3, 1, 2}));
    }

    void missedCardsOfSomeoneWhoGoesStayUpForTheirTime()
    {
        auto table = versus({"", "", ""});
        for (const int cell : {0, 1})
            table.play(0, memory::Move{cell});
        table.leave(0);
        QVERIFY(table.view().missed);
        table.wait(1s);
        QCOMPARE(table.view().turn, 1);
    }

    void lastOneLeftWinsAndBotsDoNotPlayOnAlone()
    {
        auto three = versus({"", "", ""});
        three.leave(0);
        three.leave(2, Cause::Away);
        QCOMPARE(three.ending().winners, QList{1});
        QCOMPARE(three.ending().seat, 2);

        auto withBots = versus({"", "sharp", "sharp"});
        withBots.leave(0);
        QCOMPARE(withBots.result(0).outcome, Outcome::Lost);
    }

    void skippedTurnOfTheDuelCountsAsUnanswered()
    {
        auto table = duel(3);
        table.play(0, chin::Move{chin::Action::Next});
        table.leave(0);
        QVERIFY(!table.view().question);
        table.leave(2);
        QVERIFY(table.match.result());

        table = duel(3);
        table.leave(1);
        answer(table, 2s);
        QCOMPARE(table.view().duel->turn, 2);
        table.comeBack(1);
        for (const Millis time : {3s, 4s, 5s})
            answer(table, time);
        table.leave(2);
        QCOMPARE(table.view().duel->totals, QList<Millis>({6s, 125s, 123s}));
        QCOMPARE(table.ending().cause, Cause::Finished);
        QCOMPARE(textOf(table.ending().podium), "1:0 2:2 3:1");
    }

    void duelIsDecidedByTenthsAndNothingFiner()
    {
        for (const auto &[time, decision] :
             {std::pair(3399ms, Decision::Drawn), std::pair(3400ms, Decision::Won)}) {
            auto table = duel(2);
            for (const Millis taken : {3300ms, time, 1000ms, 1000ms})
                answer(table, taken);
            QCOMPARE(table.ending().decision, decision);
        }
    }

    void stoppedGameCountsForNobodyButARaceKeepsItsScores()
    {
        auto cards = versus({"", ""});
        QVERIFY(!cards.match.apply({EntryKind::Stop}));
        QCOMPARE(cards.result(1).outcome, Outcome::Abandoned);
        QCOMPARE(cards.ending().cause, Cause::Stopped);
        QCOMPARE(cards.ending().decision, Decision::None);

        Table<chin::View> race(setupOf("chin", "{'race': true}", {"", ""}), facesOf(1));
        race.wait(3s);
        race.play(1, chin::Move{.text = "Aaaaa"});
        QVERIFY(!race.match.apply({EntryKind::Stop, race.now}));
        QCOMPARE(race.ending().cause, Cause::Stopped);
        QCOMPARE(textOf(race.ending().podium), "1:1");
    }

    void tiesStandTogetherAndNobodyWithNothingStands_data()
    {
        QTest::addColumn<QList<qint64>>("merits");
        QTest::addColumn<QString>("decision");
        QTest::addColumn<QString>("podium");
        const auto row = [](const QList<qint64> &merits, const char *decision, const char *podium) {
            QTest::addRow("%s %s", decision, podium)
                << merits << QString::fromLatin1(decision) << QString::fromLatin1(podium);
        };
        row({3, 3, 2, 0}, "shared", "1:0,1 3:2");
        row({1, 5, 1, 1}, "won", "1:1 2:0,2,3");
        row({0, 8, 0}, "won", "1:1");
        row({4, 3, 2, 2, 1}, "won", "1:0 2:1 3:2,3");
        row({4, 4}, "drawn", "1:0,1");
        row({0, 0, 0}, "drawn", "");
    }

    void tiesStandTogetherAndNobodyWithNothingStands()
    {
        QFETCH(QList<qint64>, merits);
        // Memory's points, which do not decide it, may be in any order.
        Result result;
        for (const Outcome outcome : outcomesByMerit(merits))
            result.append({outcome, 100 + int(result.size())});
        QTEST(json::nameOf(decisionOf(result)), "decision");
        QTEST(textOf(podiumOf(result, merits)), "podium");
    }
};

PARLOUR_TEST(LeavingTest)
#include "tst_leaving.moc"
