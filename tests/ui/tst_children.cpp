#include "ui/access/focus.h"
#include "ui/household.h"
#include "ui/together.h"
#include "ui/tour/chintour.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class ChildrenTest : public QObject
{
    Q_OBJECT

    static void enter(User &user, const QString &pin)
    {
        for (const QChar digit : pin)
            user.press(QString(digit));
        user.press("Enter");
    }

    static void lock(User &user)
    {
        pressAll(user, {"Settings", "Grown-ups’ lock"});
        enter(user, "4711");
        enter(user, "4711");
        user.await("Take the lock off");
        goHome(user);
    }

    static void isBarred(User &user)
    {
        user.awaitText("Ask a grown-up");
        user.press("Cancel");
    }

    static QRectF placeOf(User &user, const QString &text)
    {
        for (const QQuickItem *item : visibleItems(user.stage().window->contentItem())) {
            if (item->property("text").toString().startsWith(text))
                return sceneRect(text == "Five named" ? item->parentItem() : item);
        }
        return {};
    }

private slots:
    void profileIsNotDeletedByTappingAlone()
    {
        User user({.input = Input::Touch, .size = smallPhone});
        makeProfile(user, "Zoë");
        pressAll(user, {"Playing as *", "Delete Zoë"});
        user.await("Keep");
        QVERIFY(!user.has("Delete"));
        lookOver(user, "delete");
        fillIn(user, "Their name", "Zo");
        QVERIFY(!user.has("Delete"));
        user.type("zoë ");
        user.press("Delete");
        QCOMPARE(user.stage().models.profiles.ids().size(), 1);
    }

    void lockCoversDeletingTheStudioServersAndItself()
    {
        const QTemporaryDir data;
        {
            User user({.dataFolder = data.path()});
            makeProfile(user, "Robin");
            lock(user);
        }
        User user({.size = smallPhone, .dataFolder = data.path()});
        for (const QStringList &way : {QStringList{"Studio"},
                                       {"Playing as Robin", "Delete Robin"},
                                       {"Play together", "Server and account"},
                                       {"Play together", "Join"},
                                       {"Settings", "Grown-ups’ lock"}}) {
            pressAll(user, way);
            isBarred(user);
            goHome(user);
        }
        QGuiApplication::clipboard()->setText("cat\tKatze\ndog\tHund");
        user.key(Qt::Key_V, Qt::ControlModifier);
        isBarred(user);

        user.press("Studio");
        enter(user, "1234");
        user.awaitText("That is not the PIN.*");
        lookOver(user, "lock");
        user.pass(1s);
        enter(user, "4711");
        user.await("Import*");
        goHome(user);
        user.press("Studio");
        isBarred(user);

        pressAll(user, {"Settings", "Grown-ups’ lock"});
        enter(user, "4711");
        user.press("Take the lock off");
        goHome(user);
        user.press("Studio");
        user.await("Import*");
    }

    void lockHidesChatUntilAGrownUpAllowsIt()
    {
        User ann;
        lock(ann);
        goTogether(ann, "Ann");
        pressAll(ann, {"Host a party", "Tic-tac-toe", "Open the room"});
        ann.await("Copy link");
        User ben;
        goTogether(ben, "Ben");
        joinBy(ben, roomOf(ann).link());
        ben.await("Row 1, column 1*");
        roomOf(ben).say("psst");
        ann.await("Chat, * unread");
        QVERIFY(ann.texts().filter("psst").isEmpty());

        ann.press("Chat, * unread");
        enter(ann, "4711");
        ann.awaitText("*psst*");
        roomOf(ann).leave();
        QVERIFY(ann.stage().models.grownUpLock.hidesChat());
    }

    void forgottenPinGoesAfterADayUnlessItIsEntered()
    {
        User user;
        lock(user);
        pressAll(user, {"Studio", "I forgot it"});
        enter(user, "1111");
        QVERIFY(!user.stage().models.grownUpLock.property("forgotten").toBool());
        user.press("I forgot it");
        enter(user, "7294");
        user.awaitText("Someone has said that the PIN is forgotten.*");
        enter(user, "4711");
        user.await("Import*");
        goHome(user);
        user.pass(25h);

        pressAll(user, {"Studio", "I forgot it"});
        enter(user, "7294");
        user.press("Cancel");
        user.pass(23h);
        user.press("For grown-ups: The lock comes off soon");
        isBarred(user);
        user.pass(1h);
        user.press("Studio");
        user.await("Import*");
        goHome(user);
        user.await("For grown-ups: The lock is off");
    }

    void gameThatIsStartedFromTheStudioLeavesItLocked()
    {
        User user;
        lock(user);
        user.press("Studio");
        enter(user, "4711");
        pressAll(user, {"Animals*", "Memory"});
        user.await("Card 1, *");
        pressAll(user, {"Back", "Studio"});
        isBarred(user);
    }

    void languageTimeLimitsAndTheLastModeStayWithTheirProfile()
    {
        const QTemporaryDir data;
        {
            User user({.dataFolder = data.path()});
            makeProfile(user, "Robin");
            makeProfile(user, "Sam");
            pressAll(user, {"Memory*", "Versus", "Back", "Settings", "No time limits"});
            user.stage().models.preferences.setLanguage("de");
            user.sync();
        }
        User user({.dataFolder = data.path()});
        const Preferences &preferences = user.stage().models.preferences;
        user.waitUntil([&] { return user.has("Einstellungen"); }, "German");
        QVERIFY(preferences.untimed());
        Profiles &profiles = user.stage().models.profiles;
        profiles.setCurrentId(profiles.ids()[1]);
        user.press("Memory*");
        user.await("Play level 1");
        QVERIFY(!preferences.untimed());

        profiles.remove(profiles.ids()[2]);
        QVERIFY(
            !json::compact(must(user.stage().services.settings.all().wait())).contains("versus"));
    }

    void youngPlayerHasNoClocksAndPicturesToAnswerWith()
    {
        User user({.input = Input::Touch, .size = smallPhone});
        makeYoungProfile(user, "Mia");
        QVERIFY(user.stage().models.preferences.readAloud());

        pressAll(user, {"Whose Chin?*", "Play"});
        user.awaitText("Which animal is it?");
        QVERIFY(!user.shows("0:00"));
        lookOver(user, "young-chin");
        const QString animal = chinOnShow(user, "animal-chins");
        QVERIFY(!user.await(animal)->property("picture").toString().isEmpty());
        user.press(animal);
        user.await("Next");

        goHome(user);
        pressAll(user, {"Quiz*", "Play"});
        user.await("Picture 4");
        lookOver(user, "young-quiz");
        user.pass(5min);
        QVERIFY(user.has("Picture 4"));
    }

    void afterNextTheFocusIsOnAnAnswer()
    {
        User user({.input = Input::Keyboard});
        pressAll(user, {"Whose Chin?*", "Multiple choice", "Play"});
        for (int round = 0; round < 3; ++round) {
            user.await("Hint");
            pressAll(user, {chinOnShow(user), "Next"});
            user.await("Pass (2)");
            user.drawFrame();
            const PackPointer faces =
                must(user.stage().services.packs.current("famous-faces").wait());
            QCOMPARE(std::ranges::count(faces->faces, user.focusedName(), &Face::name), 1);
        }
    }

    void toastLeavesTheScoreInView_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {smallPhone, smallPhone.transposed(), QSize(1280, 800)})
            QTest::addRow("%d", size.width()) << size;
    }

    void toastLeavesTheScoreInView()
    {
        QFETCH(QSize, size);
        User user({.size = size});
        pressAll(user, {"Whose Chin?*", "Play"});
        nameChins(user, 5);
        user.awaitText("Five named*");
        const QRectF toast = placeOf(user, "Five named");
        QVERIFY(toast.isValid() && toast.bottom() <= placeOf(user, "5 of 20").top());
        lookOver(user, "toast");
    }

    void lostLabelShowsWhatEachChoiceCostsAndWarnsInTime()
    {
        User user({.size = smallPhone});
        pressAll(user, {"Quest*", "The Lost Label", "Set off"});
        bool warned = false;
        while (!warned) {
            user.waitUntil(
                [&] {
                    return user.has("*, open") || user.has("Choose: *") || user.has("Continue");
                },
                "the story");
            warned = user.shows("Time is running out!*");
            const QList<QQuickItem *> choices = user.findAll("Choose: *");
            QCOMPARE(user.findAll("Choose: *, Minutes −*").size(), choices.size());
            if (!choices.isEmpty())
                lookOver(user, "costs");
            user.press(!choices.isEmpty()     ? choices.first()
                       : user.has("Continue") ? user.await("Continue")
                                              : user.findAll("*, open").first());
        }
        user.waitUntil([&] { return user.has("*, open") || user.has("Choose: *"); },
                       "the story to go on");
        lookOver(user, "warning");
    }
};

PARLOUR_TEST(ChildrenTest)
#include "tst_children.moc"
