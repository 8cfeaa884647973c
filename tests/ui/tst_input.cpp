#include "support/fixtures.h"
#include "support/suite.h"
#include "ui/access/focus.h"
#include "ui/settings/preferences.h"
#include "ui/tour/chintour.h"
#include "ui/user.h"

#include <QQuickWindow>
#include <QStyleHints>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class InputTest : public QObject
{
    Q_OBJECT

    /// Presses it, and then at once the middle of whatever is named `second`.
    static void doubleTap(User &user, const QString &first, const QString &second)
    {
        QQuickItem *item = user.await(first);
        QGuiApplication::styleHints()->setMouseDoubleClickInterval(60000);
        user.press(item);
        QVERIFY(user.settle());

        const QQuickItem *next = user.findAll(second).value(0);
        QVERIFY(next);
        QTest::mouseClick(user.stage().window, Qt::LeftButton, {},
                          sceneRect(next).center().toPoint());
        user.sync();
    }

private slots:
    void secondTapDoesNotPressWhatTheFirstBroughtUp()
    {
        {
            User user({.game = "tictactoe"});
            user.press("Pause");
            doubleTap(user, "Resume", "Row 2, column 2, free");
            QVERIFY(user.has("Row 2, column 2, free"));
        }
        {
            User user({.game = "chin"});
            nameChins(user, 1);
            doubleTap(user, "Next", "Pass (2)");
            QVERIFY(user.has("Pass (2)"));
        }
        {
            User user({.game = "quest"});
            doubleTap(user, "*, open", "Choose: *");
            QVERIFY(!user.has("Continue"));
        }
        User user;
        user.press("Rock Paper Scissors*");
        user.press("A friend");
        user.press("Play");
        doubleTap(user, "Paper", "I’m ready");
        QVERIFY(user.has("I’m ready"));
    }

    void secondTapAtTheSamePlaceIsSwallowedWhereverTheControlHasGone_data()
    {
        QTest::addColumn<QStringList>("presses");
        QTest::newRow("a page opens") << QStringList{"Memory*"};
        QTest::newRow("a page closes") << QStringList{"Settings", "Back"};
        QTest::newRow("a sheet opens") << QStringList{"Memory*", "How to play"};
        QTest::newRow("a game begins") << QStringList{"Tic-tac-toe*", "Play"};
    }

    void secondTapAtTheSamePlaceIsSwallowedWhereverTheControlHasGone()
    {
        QFETCH(QStringList, presses);
        User user;
        for (const QString &name : presses.first(presses.size() - 1))
            user.press(name);
        const QPoint place = user.centreOf(presses.last());
        QGuiApplication::styleHints()->setMouseDoubleClickInterval(60000);
        user.press(presses.last());
        QVERIFY(user.settle());

        QTest::mousePress(user.stage().window, Qt::LeftButton, {}, place);
        const QQuickItem *grabber = user.stage().window->mouseGrabberItem();
        QVERIFY(grabber && grabber->property("busy").toBool());
        QTest::mouseRelease(user.stage().window, Qt::LeftButton, {}, place);
    }

    void secondTapOnAControlThatStaysCounts()
    {
        User user;
        for (const QString &name : QStringList{"Whose Chin?*", "How fast?"})
            user.press(name);
        const QPoint place = user.centreOf("More rounds");
        QGuiApplication::styleHints()->setMouseDoubleClickInterval(60000);
        for (int taps = 0; taps < 2; ++taps)
            QTest::mouseClick(user.stage().window, Qt::LeftButton, {}, place);
        user.awaitText("*5*");
    }

    void typingPastTheEndOfATurnDoesNotStartTheNext()
    {
        User user;
        user.press("Whose Chin?*");
        user.press("How fast?");
        user.press("Play");
        user.press("Ready");
        user.await("Who is it?");
        user.stage().clock.advance(60s);
        user.awaitText("Time’s up!*");
        user.key(Qt::Key_Space);
        QVERIFY(user.shows("Time’s up!*"));
    }

    void enterAloneGetsThroughAQuest()
    {
        User user({.game = "quest"});
        user.await("*, open");
        user.key(Qt::Key_Shift);
        for (int presses = 0; presses < 3; ++presses) {
            QVERIFY(user.settle());
            QVERIFY(user.has(user.focusedName()));
            user.key(Qt::Key_Return);
        }
        QVERIFY(user.settle());
        QVERIFY2(user.has("*, finished") || user.has("Choose: *"),
                 qPrintable(user.texts().join('|')));
    }

    void focusMovesOnFromAButtonThatDisablesItself()
    {
        User user({.input = Input::Keyboard});
        user.press("Memory*");
        user.press("Options");
        user.press("Turn them back sooner");
        QVERIFY(user.settle());
        QVERIFY(!user.has("Turn them back sooner"));
        QVERIFY(!user.focusedName().isEmpty() && user.has(user.focusedName()));
    }

    void keysScrollTextThatHasNoControls()
    {
        User user({.input = Input::Keyboard, .size = {640, 360}});
        user.press("Memory*");
        user.press("How to play");
        user.press("Points and stars");
        user.stage().models.preferences.setTextScale(1.5);
        QVERIFY(user.settle());

        const auto lastLineTop = [&] {
            for (const QQuickItem *item : visibleItems(user.stage().window->contentItem())) {
                if (item->inherits("QQuickText")
                    && item->property("text").toString().startsWith("In Versus"))
                    return sceneRect(item).top();
            }
            return -1.0;
        };
        const int bottom = user.stage().window->height();
        QVERIFY(lastLineTop() > bottom);
        for (int presses = 0; presses < 8; ++presses)
            user.key(Qt::Key_PageDown);
        QVERIFY(lastLineTop() > 0 && lastLineTop() < bottom);
    }
};

PARLOUR_TEST(InputTest)
#include "tst_input.moc"
