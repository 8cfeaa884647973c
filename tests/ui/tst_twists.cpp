#include "ui/household.h"
#include "ui/together.h"
#include "ui/tour/memorytour.h"

#include <QSignalSpy>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class TwistsScreenTest : public QObject
{
    Q_OBJECT

    /// Returns the cards by what the peek shows on them.
    static QMap<QString, QList<int>> begin(User &user, int level, const QString &rule)
    {
        user.await("Playing as *");
        addWin(user, "memory/levels/" + QString::number(level - 1));
        user.press("Memory*");
        user.awaitText(rule);
        lookOver(user, "map-" + QString::number(level));
        user.press("Play level " + QString::number(level));
        user.await("Card 1, *");
        user.pass(1s);
        QMap<QString, QList<int>> cards;
        for (QQuickItem *card : user.findAll("Card *")) {
            const QStringList parts = Driver::nameOf(card).split(", ");
            cards[parts[1].toLower()].append(parts[0].section(' ', 1).toInt());
        }
        user.pass(4s);
        return cards;
    }

    static void turn(User &user, const QList<int> &cards)
    {
        for (const int card : cards)
            user.press(QString("Card %1, face down").arg(card));
    }

private slots:
    void starsFromBeforeALevelHadItsTwistAreKept()
    {
        User user;
        user.await("Playing as *");
        addWin(user, "memory/levels/7", 3);
        addWin(user, "memory/levels/7/threes", 1);
        user.press("Memory*");
        user.await("Level 7, stars: 3");
        QVERIFY(user.has("Play level 8") && !user.has("Level 9*"));
        lookOver(user, "map");
    }

    void wildCardBringsThePartnerWithIt()
    {
        User user({.size = smallPhone});
        auto cards = begin(user, 4, "One card is wild.*");
        turn(user, cards.take("wild card"));
        lookOver(user, "wild");
        turn(user, {cards.take(cards.firstKey()).first()});
        QCOMPARE(user.findAll("Card *, found").size(), 3);
        for (const QList<int> &pair : std::as_const(cards))
            turn(user, pair);
        user.await("New badge*Wild thing*");
        lookOver(user, "badge-earned");
    }

    void threesTakeThreeCards()
    {
        User user({.input = Input::Keyboard, .size = smallPhone});
        const auto cards = begin(user, 7, "Find three cards*");
        turn(user, cards.first().first(2));
        user.pass(5s);
        user.awaitText("0 of 4 threes");
        lookOver(user, "threes");
        turn(user, cards.first().last(1));
        user.awaitText("1 of 4 threes");
        for (const QList<int> &set : cards.values().mid(1))
            turn(user, set);
        user.awaitText("All found!");
    }

    void pairsBySoundArePlayedAndCanBeFoundWithTheSoundOff()
    {
        User user({.input = Input::Touch, .size = smallPhone});
        begin(user, 10, "Listen to each card*");
        const QString sound = MemoryPlayer(user).reveal(1);
        QVERIFY(user.heard.contains("tune-" + sound.section(' ', 1)));
        user.awaitText("Sound *");
        lookOver(user, "sounds");

        QMap<QString, QList<int>> cards{{sound, {1}}};
        for (int card = 2; card <= 8; ++card) {
            cards[MemoryPlayer(user).reveal(card)].append(card);
            user.pass(1s);
        }
        for (const QList<int> &pair : std::as_const(cards)) {
            if (pair.size() == 2 && user.has(QString("Card %1, face down").arg(pair[0])))
                turn(user, pair);
        }
        user.awaitText("All pairs found!");
    }

    void cardsThatMissTradePlaces()
    {
        User user({.size = smallPhone, .animated = true});
        const QList<QList<int>> pairs = begin(user, 13, "When two cards do not match*").values();
        const QSignalSpy said(&user.stage().models.announcer, &Announcer::spoken);
        turn(user, {pairs[0][0], pairs[1][0]});
        user.pass(1s);
        QCOMPARE(said.last().first(),
                 QString("Cards %1 and %2 have traded places.").arg(pairs[0][0]).arg(pairs[1][0]));
        user.waitUntil(
            [&] {
                return user.await(QString("Card %1, *").arg(pairs[0][0]))
                           ->property("trading")
                           .toReal()
                     > 0;
            },
            "the cards to move");
        lookOver(user, "traded");
        turn(user, {pairs[1][0], pairs[0][1]});
        user.awaitText("1 of 6 pairs");
    }

    void smallOneBeginsAheadAndTheBotHasItsSay()
    {
        User user({.size = smallPhone});
        makeProfile(user, "Robin");
        pressAll(user, {"Memory*", "Versus", "Options", "Head start for the next player",
                        "Larger head start"});
        QVERIFY(user.shows("A head start for Robin") && user.shows("3 pairs ahead"));
        user.press("Done");
        QVERIFY(user.shows("Hello! Have we met? I forget."));
        lookOver(user, "head-start");
        user.press("Play");
        user.await("Card 1, face down");
        QVERIFY(user.shows("Dotty") && user.shows("3"));
    }

    void helpShowsHowToPlayAndKeepsTheSumsOneTapFurther()
    {
        User user;
        pressAll(user, {"Memory*", "How to play"});
        user.awaitText("The same? Keep them");
        QVERIFY(user.texts().filter("100").isEmpty());
        user.press("Points and stars");
        user.awaitText("A pair scores 100.*");
    }
};

PARLOUR_TEST(TwistsScreenTest)
#include "tst_twists.moc"
