#include "games/match.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class MatchTest : public QObject
{
    Q_OBJECT

    static Match versus()
    {
        return must(Match::start(setupOf("memory", "{'mode': 'versus'}", {"", ""}), deck()));
    }

    static PackPointer deck() { return share(deckOf(8).pack); }

private slots:
    void moveSentTwiceIsPlayedOnce()
    {
        Match match = versus();
        QVERIFY(!match.play(0, 0, object("{'cell': 0}"), 0ms));
        QCOMPARE(match.play(0, 0, object("{'cell': 0}"), 0ms)->code, "repeated");
        QCOMPARE(match.play(0, 2, object("{'cell': 1}"), 0ms)->code, "out-of-order");
        QCOMPARE(match.log().size(), 1);
    }

    void logHoldsOnlyTheKeysOfAMove()
    {
        Match match = versus();
        QVERIFY(!match.play(0, 0, object("{'cell': 0, 'padding': 'junk'}"), 0ms));
        QCOMPARE(match.log().last().move, object("{'cell': 0}"));
    }

    void pauseHoldsMovesAndTheClock()
    {
        Match match = versus();
        QVERIFY(!match.apply({EntryKind::Pause, 5ms}));
        QCOMPARE(match.play(0, 0, object("{'cell': 0}"), 5ms)->code, "paused");
        QCOMPARE(match.apply({EntryKind::Resume, 9ms})->code, "bad-time");
        QVERIFY(!match.apply({EntryKind::Resume, 5ms}));
        QCOMPARE(match.play(0, 0, object("{'cell': 0}"), 4ms)->code, "bad-time");
    }

    void damagedLogNamesItsStep()
    {
        const Entry reveal{EntryKind::Move, 0ms, 0, object("{'cell': 0}")};
        VERIFY_CONTAINS(errorOf(Match::replay(versus().setup(), deck(), {reveal, reveal})),
                        "step 2");
    }

    void badSetupIsExplained()
    {
        Setup newer = setupOf("memory", "{}");
        newer.rulesVersion = 99;
        VERIFY_CONTAINS(errorOf(Match::start(newer, deck())), "newer Parlour");
        VERIFY_CONTAINS(errorOf(Match::start(setupOf("chess", "{}"), deck())), "chess");
        VERIFY_CONTAINS(errorOf(Match::start(setupOf("memory", "{}", {}), deck())), "1 to 4");
        VERIFY_CONTAINS(errorOf(Match::start(setupOf("memory", "{}", {"hal"}), deck())), "hal");
        VERIFY_CONTAINS(errorOf(Match::start(setupOf("memory", "{}"), nullptr)), "needs a pack");
    }
};

PARLOUR_TEST(MatchTest)
#include "tst_match.moc"
