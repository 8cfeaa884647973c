#include "end-to-end/server.h"
#include "support/packfiles.h"
#include "support/suite.h"
#include "ui/together.h"
#include "ui/tour/memorytour.h"

using namespace parlour;
using namespace parlour::test;

class AccountScreensTest : public QObject
{
    Q_OBJECT

    static void submit(User &user, const QList<std::pair<QString, QString>> &fields,
                       const QString &button, const QString &message)
    {
        user.await(fields.isEmpty() ? button : fields.first().first);
        for (const auto &[field, text] : fields)
            fillIn(user, field, text);
        user.press(button);
        user.awaitText(message);
    }

    static void signIn(User &user, const QString &email, const QString &password)
    {
        fillIn(user, "Email", email);
        fillIn(user, "Password", password);
        user.press("Sign in");
    }

    static void playQuestRemotely(User &user)
    {
        user.await("*, open");
        const auto &update = roomOf(user).client()->update();
        const QStringList ways{"Continue", "Choose: *", "*, open"};
        while (!update->view.result) {
            const int number = update->view.number;
            user.await("*");
            user.press(*std::ranges::max_element(
                ways, {}, [&](const QString &way) { return user.has(way); }));
            user.waitUntil([&] { return update->view.number > number; }, "the move");
        }
    }

private slots:
    void everyStepSaysHowItWent()
    {
        const ServerProcess server;
        User user;
        user.press("Play together");
        useServer(user, server.url);
        user.press("Server and account");
        signIn(user, "robin@example.org", "no account");
        user.awaitText("The email or the password is wrong.");

        user.press("Make an account");
        submit(user, {{"Password", "short"}}, "Sign up", "A password needs at least 8 characters.");
        submit(user, {{"Password", "first secret"}}, "Sign up",
               "The two passwords are not the same.");
        submit(user, {{"Password again", "first secret"}}, "Sign up", "Type an email address*");
        submit(user, {{"Email", "robin@example.org"}, {"Display name", "Robin"}}, "Sign up",
               "Your account is ready. Welcome, Robin!");
        user.await("Sign out");
        submit(user, {{"Display name", "BOT"}}, "Save", "BOT is the room’s own name*");
        submit(user, {{"Display name", "Rob"}}, "Save", "Other players now see you as Rob.");

        user.press("Change password");
        submit(user,
               {{"Current password", "guess"},
                {"New password", "second secret"},
                {"New password again", "second secret"}},
               "Change it", "That is not your current password.");
        submit(user, {{"Current password", "first secret"}}, "Change it",
               "Your password is changed*");
        submit(user, {}, "Sign out", "You are signed out.");

        user.press("Make an account");
        submit(user,
               {{"Password again", "12345678"},
                {"Password", "12345678"},
                {"Email", "ROBIN@example.org"}},
               "Sign up", "There is an account*");
        user.press("Back");
        signIn(user, "Robin@Example.org", "second secret");
        user.awaitText("You are signed in as Rob.");

        user.press("Delete my account");
        submit(user, {{"Password", "guess"}}, "Delete for good",
               "That is not your current password.");
        submit(user, {{"Password", "second secret"}}, "Delete for good",
               "Your account and its games are deleted.");
        user.await("Make an account");
    }

    void refereedGameShowsOnAnotherDeviceAndSignInSurvivesARestart()
    {
        ServerProcess server;
        const QTemporaryDir data;
        {
            User user({.dataFolder = data.path()});
            user.press("Play together");
            useServer(user, server.url);
            signUp(user, "Robin", "robin@example.org", "first secret");
        }

        User user({.dataFolder = data.path()});
        user.press("Quest*");
        user.press("For the server’s leaderboard");
        user.press("Set off");
        playQuestRemotely(user);
        user.press("Leaderboard");
        user.awaitText("Robin");
        goHome(user);
        QVERIFY(!roomOf(user).active());

        User other;
        other.press("Play together");
        useServer(other, server.url);
        other.press("Server and account");
        signIn(other, "robin@example.org", "first secret");
        other.press("My stats");
        other.awaitText("Quest");
        other.press("My games");
        other.press("Replay Quest*");
        other.press("Last step");

        server.kill();
        other.press("Back");
        other.awaitText("* cannot be reached*");
        other.press("This device");
        other.awaitText("No games here yet.");
    }

    void signInThatHasEndedIsNoticed_data()
    {
        QTest::addColumn<QStringList>("before");
        QTest::addColumn<QString>("wayBack");
        QTest::newRow("in a room") << QStringList{"Quick play"} << "Server and account";
        QTest::newRow("in the stats") << QStringList{"Server and account", "My stats"} << "Sign in";
    }

    void signInThatHasEndedIsNoticed()
    {
        QFETCH(QStringList, before);
        QFETCH(QString, wayBack);
        const ServerProcess server;
        User user;
        user.press("Play together");
        useServer(user, server.url);
        signUp(user, "Robin", "robin@example.org", "first secret");
        QCOMPARE(server.chore({"reset-password", "robin@example.org"}, "another one\n").status, 0);

        for (const QString &step : std::as_const(before))
            user.press(step);
        user.awaitText("*sign-in has ended*");
        user.press(wayBack);
        user.await("Make an account");
    }

    void serversDeckPlaysOffline()
    {
        ServerProcess server;
        QCOMPARE(
            server.chore({"add-pack", "--public", writeColourDeck(server.folder.filePath("deck"))})
                .status,
            0);
        const QTemporaryDir data;
        {
            User user({.dataFolder = data.path()});
            goTogether(user, "Robin");
            joinBy(user, server.url);
            user.awaitText("Decks from this server, ready in Memory: 1");
        }
        server.kill();

        User user({.dataFolder = data.path()});
        user.press("Memory*");
        user.press("Free play");
        user.press("Colours");
        user.press("Play");
        user.await("Card 1, *");
        MemoryPlayer player(user);
        player.beginTurn();
        awaitPicture(user);
        player.finish();
        user.awaitText("All pairs found!");
    }
};

PARLOUR_TEST(AccountScreensTest)
#include "tst_account.moc"
