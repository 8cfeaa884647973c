#include "support/suite.h"
#include "ui/access/announcer.h"
#include "ui/settings/preferences.h"
#include "ui/tour/chintour.h"
#include "ui/tour/dueltours.h"
#include "ui/tour/memorytour.h"
#include "ui/user.h"

#include <QSignalSpy>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void withNoTimeLimitsALevelWaitsAndIsNotRanked()
    {
        User user;
        user.press("Settings");
        user.press("No time limits");
        goHome(user);
        user.press("Memory*");
        user.press("Play level 1");
        for (int level = 1; level <= 3; ++level) {
            user.await("Card 1, *");
            user.pass(4s);
            MemoryPlayer player(user);
            player.takeTurn();
            user.pass(level == 3 ? 10min : 0min);
            player.finish();
            user.await("Next level");
            QCOMPARE(user.shows("Only games with the usual options count for the top 10."),
                     level == 3);
            user.press("Next level");
        }
    }

    void withNoTimeLimitsAChinDuelWaits()
    {
        User user;
        user.stage().models.preferences.setUntimed(true);
        for (const QString &step : QStringList{"Whose Chin*", "How fast?", "Play", "Ready"})
            user.press(step);
        user.pass(10min);
        user.press("Hint*");
        user.awaitText("Hint: *");
        QVERIFY(user.has("Who is it?"));
    }

    void movesAndResultsAreAnnounced()
    {
        User user;
        const QSignalSpy spoken(&user.stage().models.announcer, &Announcer::spoken);
        const auto awaitSpeech = [&](const QString &pattern) {
            const auto fits = [&](const QVariantList &said) {
                return said[0].toString().contains(QRegularExpression(pattern));
            };
            user.waitUntil([&] { return std::ranges::any_of(spoken, fits); },
                           pattern + " to be said");
        };

        user.press("Tic-tac-toe*");
        user.press("Play");
        playSquares(user);
        awaitSpeech("O: Row \\d, column \\d");
        awaitSpeech("(win|wins|draw)!? Guest: \\d");
        goHome(user);

        user.press("Rock Paper*");
        user.press("Play");
        throwAgainstBot(user, "Rock");
        awaitSpeech("Rock smashes|covers rock|[Bb]oth");
        goHome(user);

        user.press("Whose Chin*");
        user.press("Play");
        user.await("Who is it?");
        const QString name = chinOnShow(user);
        typeGuess(user, name);
        awaitSpeech(QRegularExpression::escape(name));
        QVERIFY(spoken.size() > 5);
    }

    void textDoubles()
    {
        User user;
        user.press("Settings");
        const auto size = [&] { return user.shared("Theme")->property("bodyText").toInt(); };
        const int usual = size();
        while (user.has("Larger text"))
            user.press("Larger text");
        user.awaitText("Text size: 200%");
        QCOMPARE(size(), 2 * usual);
    }
};

PARLOUR_TEST(AccessTest)
#include "tst_access.moc"
