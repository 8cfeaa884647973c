#include "support/fixtures.h"
#include "support/suite.h"
#include "ui/access/focus.h"
#include "ui/device/device.h"
#include "ui/tour/chintour.h"
#include "ui/user.h"

#include <QQuickWindow>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class ChinScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void twentyNamesWin_data() { addInputRows(); }

    void twentyNamesWin()
    {
        QFETCH(Input, input);
        User user({.input = input});
        user.press("Whose Chin?*");
        user.press("Play");
        nameChins(user, 5);
        QVERIFY(user.shows("5 of 20") && user.shows("Five named!*"));
        nameChins(user, 15);
        user.press("Next");
        user.awaitText("The Seal of Approval!");
        user.press("Finish");
        user.awaitText("New best time and score!");
    }

    void fiveWrongLoseAndShowTheFace()
    {
        User user({.game = "chin"});
        user.await("Who is it?");
        const QString name = chinOnShow(user);
        typeGuess(user, "");
        QVERIFY(user.shows("Type a name first."));
        const QString slip = QString(name).insert(1, name[1]);
        user.type(slip);
        user.press("Guess");
        QVERIFY(user.shows("*Check the spelling.") && user.shows(slip));
        QCOMPARE(user.focusedName(), "Who is it?");

        QSet<QStringList> screens;
        for (const QString &guess : QStringList{"aa", "bb", "cc", "dd", "ee"}) {
            QVERIFY(!user.shows(name));
            typeGuess(user, guess);
            screens.insert(user.texts());
        }
        QCOMPARE(screens.size(), 5);
        user.awaitText("Game over");
        QVERIFY(user.shows("The one that got away: " + name));

        // Or neither game would be the later one.
        user.pass(1s);
        user.press("Multiple choice");
        user.awaitText("0 of 20");
        user.press(chinOnShow(user));
        user.awaitText("1 of 20");
        user.press("Back");
        user.press("New game");
        user.await(chinOnShow(user));
    }

    void restartAfterTheSealKeepsTheWin()
    {
        User user({.game = "chin"});
        nameChins(user, 20);
        user.key(Qt::Key_Return);
        user.press("Go on");
        user.press("Pause");
        user.press("Restart");
        user.awaitText("Start again?");
        user.press("Restart");
        user.awaitText("0 of 20");
        QCOMPARE(must(user.stage().services.history.tally(unnamedId, "chin").wait()).won, 1);
    }

    void duelIsHandedOverAndTheQuickerWins()
    {
        User user({.input = Input::Touch});
        user.press("Whose Chin?*");
        user.press("How fast?");
        user.press("Fewer rounds");
        user.press("Fewer rounds");
        user.press("Play");

        user.awaitText("Over to Guest");
        user.pass(5min);
        user.press("Ready");
        user.pass(60s);
        QVERIFY(user.shows("Time’s up!*"));
        user.press("Next");

        user.press("Ready");
        user.press("Hint*");
        user.pass(2s);
        typeGuess(user, chinOnShow(user));
        user.await("Play again");
        QVERIFY(user.shows("Player 2 wins!") && user.shows("120.0") && user.shows("12.0"));
    }

    void chinAndFieldStayAboveAKeyboard_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("keyboardTop");
        QTest::newRow("phone") << QSize(360, 640) << 340;
        QTest::newRow("phone on its side") << QSize(640, 360) << 170;
        QTest::newRow("kiosk") << QSize(1080, 1920) << 1300;
    }

    void chinAndFieldStayAboveAKeyboard()
    {
        QFETCH(QSize, size);
        QFETCH(int, keyboardTop);
        User user({.size = size, .game = "chin"});
        user.press("Hint");
        user.stage().models.device.placeKeyboard(QRectF(QPoint(0, keyboardTop), size));
        QVERIFY(user.settle());

        const QRectF field = sceneRect(user.await("Who is it?"));
        QRectF chin;
        for (const QQuickItem *item : visibleItems(user.stage().window->contentItem())) {
            if (item->property("address").toString().startsWith("image://pack/"))
                chin = sceneRect(item);
        }
        QVERIFY(field.bottom() <= keyboardTop && chin.bottom() <= keyboardTop);
        QVERIFY(chin.top() >= 0 && chin.height() >= 80 && !chin.intersects(field));
    }
};

PARLOUR_TEST(ChinScreenTest)
#include "tst_chin.moc"
