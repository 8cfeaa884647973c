#include "support/fixtures.h"
#include "support/suite.h"
#include "ui/access/focus.h"
#include "ui/tour/memorytour.h"
#include "ui/user.h"

#include <QProcess>
#include <QQuickWindow>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class MemoryScreenTest : public QObject
{
    Q_OBJECT

    static void startFreePlay(User &user)
    {
        user.press("Memory*");
        user.press("Free play");
        user.press("Smaller grid");
        user.press("Play");
        user.await("Card 12, face down");
    }

    static QStringList board(User &user)
    {
        QStringList names;
        for (QQuickItem *card : user.findAll("Card *"))
            names.append(Driver::nameOf(card));
        return names;
    }

    static qsizetype cardsUp(User &user)
    {
        return board(user).filter(QRegularExpression("(?<!face down|found)$")).size();
    }

private slots:
    void newPlayerWinsAndFindsTheirBestTimeNextTime_data() { addInputRows(); }

    void newPlayerWinsAndFindsTheirBestTimeNextTime()
    {
        QFETCH(Input, input);
        const QTemporaryDir data;
        QString time;
        {
            User user({.input = input, .dataFolder = data.path()});
            makeProfile(user, "Robin");
            startFreePlay(user);
            MemoryPlayer(user).finish();
            user.awaitText("New best time and score!");
            QVERIFY(user.shows("All pairs found!") && user.shows("Top 10") && user.shows("Robin"));
            QVERIFY(user.heard.contains("match") && user.heard.contains("win"));
            time = user.texts().filter(QRegularExpression("^0:\\d\\d$")).value(0);
        }

        User user({.input = input, .dataFolder = data.path()});
        user.await("Playing as Robin");
        user.awaitText("Free play 3 × 4 · best time " + time);
    }

    void guestKeepsTheResultUnderAName()
    {
        User user;
        startFreePlay(user);
        MemoryPlayer(user).finish();
        user.press("Save under my name");
        user.type("Sam");
        user.key(Qt::Key_Return);

        user.press("Leaderboard");
        user.awaitText("Sam");
        QVERIFY(!user.shows("Guest"));
    }

    void doubleTapsAndTwoFingersLeaveNoCardStuck()
    {
        User user({.animated = true});
        startFreePlay(user);
        QQuickWindow *window = user.stage().window;
        Rng rng("taps", "test");
        const auto anyCard = [&] {
            return user.centreOf(QString("Card %1, *").arg(rng.between(1, 12)));
        };

        for (int round = 0; round < 8; ++round) {
            const QPoint first = anyCard();
            const QPoint second = anyCard();
            QTest::mouseDClick(window, Qt::LeftButton, {}, anyCard());
            QTest::touchEvent(window, user.touchScreen()).press(0, first).press(1, second);
            QTest::touchEvent(window, user.touchScreen()).release(0, first).release(1, second);
            user.sync();
            QVERIFY(cardsUp(user) <= 2);
            user.pass(1s);
            QVERIFY(cardsUp(user) <= 1);
        }

        QVERIFY(user.settle());
        for (QQuickItem *card : user.findAll("Card *")) {
            const bool down = Driver::nameOf(card).endsWith("face down");
            QVERIFY(!card->property("pressed").toBool());
            for (const QQuickItem *part : visibleItems(card)) {
                if (part->inherits("QQuickFlipable"))
                    QCOMPARE(part->property("angle").toInt(), down ? 0 : 180);
            }
        }
    }

    void backgroundStopsTheTimerAndHidesTheCards()
    {
        User user;
        startFreePlay(user);
        user.pass(9s);
        QVERIFY(user.shows("0:00"));
        user.press("Card 1, *");
        user.pass(5s);

        emit qGuiApp->applicationStateChanged(Qt::ApplicationSuspended);
        user.pass(1h);
        QVERIFY(user.shows("Paused"));
        for (const QQuickItem *item : visibleItems(user.stage().window->contentItem()))
            QVERIFY(!item->inherits("QQuickFlipable"));

        user.key(Qt::Key_Escape);
        QVERIFY(user.shows("0:05"));
        user.pass(1s);
        QVERIFY(user.shows("0:06"));
    }

    void arrowKeysMoveOverTheGrid()
    {
        User user;
        startFreePlay(user);
        QVERIFY(user.settle());
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left})
            user.key(key);
        QCOMPARE(user.focusedName(), "Card 6, face down");
        user.key(Qt::Key_Return);
        QCOMPARE(cardsUp(user), 1);
    }

    void winningOpensTheNextLevelAndALossOffersRetry()
    {
        User user({.game = "memory"});
        for (const QString &level : QStringList{"Level 1", "Level 2"}) {
            user.awaitText(level);
            user.pass(5s);
            MemoryPlayer(user).finish();
            user.press("Next level");
        }

        user.awaitText("Level 3");
        user.pass(5s);
        user.press("Card 1, *");
        user.pass(60s);
        user.awaitText("Out of time");
        QVERIFY(!user.has("Next level"));
        user.press("Retry");
        user.awaitText("1:00");

        user.press("Back");
        user.await("Play level 3");
        QVERIFY(user.has("Level 2, stars: 3") && !user.has("Level 4*"));
    }

    void botTakesItsTurnsToTheEnd()
    {
        User user;
        user.press("Memory*");
        user.press("Versus");
        user.press("Smaller grid");
        user.press("Smaller grid");
        user.press("Play");

        MemoryPlayer player(user);
        user.await("Card 1, *");
        while (!player.cardsDown().isEmpty()) {
            if (user.shows("Guest to play"))
                player.takeTurn();
            else
                user.pass(1200ms);
        }
        user.await("Play again");
        QVERIFY(user.shows("*win*") || user.shows("It’s a draw"));
    }

    void dailyDealChangesAtMidnight()
    {
        User user;
        user.press("Memory*");
        user.press("Daily");
        user.pass(14h + 10s);
        user.press("Play");
        user.awaitText("Daily, 16 Jun 2030");
    }

    void practiceCardFlipsBothWays()
    {
        User user;
        user.press("Memory*");
        user.press("How to play");
        user.press("Practice card, face down");
        user.press("Practice card, star");
        QVERIFY(user.has("Practice card, face down"));
    }

    // Started again with PARLOUR_VICTIM set, this test is the app that gets killed.
    void killedGameContinuesWithTheSameCardsCounterAndTime()
    {
        const auto describe = [](User &user) {
            return (board(user) + user.texts()).join('|').toUtf8();
        };
        if (qEnvironmentVariableIsSet("PARLOUR_VICTIM")) {
            User user({.dataFolder = qEnvironmentVariable("PARLOUR_VICTIM")});
            startFreePlay(user);
            MemoryPlayer player(user);
            while (player.cardsDown().size() > 8)
                player.takeTurn();
            player.beginTurn();
            user.pass(7s);
            // The clock is saved on its whole seconds.
            user.pass(1s - user.stage().clock.now() % 1s);
            fprintf(stderr, "screen: %s\n", describe(user).constData());
            QTest::qWait(60000);
            QFAIL("Not killed.");
        }

        const QTemporaryDir data;
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PARLOUR_VICTIM", data.path());
        environment.insert("TMPDIR", data.path());
        victim.setProcessEnvironment(environment);
        victim.setReadChannel(QProcess::StandardError);
        victim.start(QCoreApplication::applicationFilePath(),
                     {"memory", QString::fromUtf8(QTest::currentTestFunction())});

        QByteArray line;
        while (!line.startsWith("screen: ")) {
            QVERIFY(victim.canReadLine() || victim.waitForReadyRead(60000));
            line = victim.canReadLine() ? victim.readLine() : QByteArray();
        }
        victim.kill();
        QVERIFY(victim.waitForFinished());
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

        User user({.dataFolder = data.path()});
        user.press("Memory. Continue*");
        user.press("Continue");
        user.await("Card 1, *");
        QTRY_COMPARE("screen: " + describe(user), line.trimmed());
    }
};

PARLOUR_TEST(MemoryScreenTest)
#include "tst_memory.moc"
