#include "end-to-end/server.h"
#include "games/memory/view.h"
#include "support/packfiles.h"
#include "support/suite.h"
#include "ui/together.h"
#include "ui/tour/chintour.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class RoomScreensTest : public QObject
{
    Q_OBJECT

    static void hostOn(const ServerProcess &server, User &user, const QString &game,
                       const QStringList &options = {})
    {
        goTogether(user, "Ann");
        useServer(user, server.url);
        user.press("Host on the server");
        user.press(game);
        for (const QString &option : options)
            user.press(option);
        user.press("Open the room");
        user.await("Copy link");
    }

    static void hostParty(User &user, const QString &game)
    {
        user.press("Host a party");
        user.press(game);
        user.press("Open the room");
        user.await("Copy link");
    }

    /// Each turns up cards in order, and takes any pair that has been seen. The server's clock is
    /// real, so two cards that differ may have turned back before a busy test looks at them: their
    /// names are taken from the views as they come.
    static void playMemory(User &ann, User &ben)
    {
        ben.await("Card 12, face down");
        QMap<int, int> seen;
        int reveals = 0;
        QObject context;
        const client::RoomClient &client = *roomOf(ben).client();
        connect(&client, &client::RoomClient::updated, &context, [&] {
            const auto view = must(json::read<memory::View>(client.update()->view.game));
            reveals = view.reveals;
            for (const int cell : indexes(view.cells.size())) {
                if (view.cells[cell].face)
                    seen[cell] = view.cells[cell].face->pair;
            }
        });
        const auto turnUp = [&](User &user, int cell) {
            const int before = reveals;
            user.press(QString("Card %1, face down").arg(cell + 1));
            user.waitUntil([&] { return reveals > before; }, "the card to turn");
        };

        QList<int> left = indexes(12);
        for (User *mover = &ann; !left.isEmpty();) {
            QVERIFY2(reveals < 4 * 12, "With perfect memory it would be over by now.");
            mover->awaitText(mover == &ann ? "Ann to play" : "Ben to play");
            const int first =
                std::ranges::min(left, {}, [&](int cell) { return seen.contains(cell); });
            turnUp(*mover, first);
            awaitPicture(ben);

            const auto rank = [&](int cell) {
                return cell == first             ? 3
                     : !seen.contains(cell)      ? 1
                     : seen[cell] == seen[first] ? 0
                                                 : 2;
            };
            const int second = std::ranges::min(left, {}, rank);
            turnUp(*mover, second);
            if (seen[first] == seen[second])
                left.removeIf([&](int cell) { return cell == first || cell == second; });
            else
                mover = mover == &ann ? &ben : &ann;
        }
    }

private slots:
    void threeAppsPlayRockPaperScissorsOnAServerWithASpectatorAndChat()
    {
        const ServerProcess server;
        User ann;
        User ben({.input = Input::Touch, .size = {360, 640}});
        User cy({.input = Input::Keyboard});
        hostOn(server, ann, "Rock Paper Scissors", {"Single round"});

        goTogether(ben, "Ben");
        useServer(ben, server.url);
        joinBy(ben, roomOf(ann).code().toLower());
        ben.await("Rock");
        goTogether(cy, "Cy");
        joinBy(cy, roomOf(ann).link());
        cy.awaitText("This game is full.*");
        cy.press("OK");
        cy.awaitText("This game is full, so you are watching.");
        QVERIFY(!cy.has("Rock"));

        const QString hostile = "<img src=\"http://127.0.0.1:9/x\"> %1";
        fillIn(cy, "Say something", hostile);
        cy.press("Send");
        ann.awaitText(hostile);
        ben.press("Chat, 1 unread");
        ben.awaitText(hostile);
        QVERIFY(ben.shows("BOT") && ben.texts().indexOf(QRegularExpression("\\d\\d:\\d\\d")) >= 0);
        ben.press("Close");

        ann.press("Paper");
        cy.awaitText("ready");
        ben.press("Rock");
        cy.awaitText("Ann wins!");
        ann.awaitText("You win!");
        ben.press("Rematch");
        ann.awaitText("Ready for more: Ben");
        ann.press("Rematch");
        ben.await("Scissors");

        ben.press("Menu");
        ben.press("Leave");
        ben.awaitText("*you give it up*");
        ben.press("Leave");
        ben.await("Host a party");
        cy.press("Take the seat");
        ann.press("Rematch");
        cy.await("Scissors");
    }

    void groupPlaysMemoryWithTheServersDeckAndThenTheChinDuel()
    {
        const ServerProcess server;
        QCOMPARE(
            server.chore({"add-pack", "--public", writeColourDeck(server.folder.filePath("deck"))})
                .status,
            0);
        User ann;
        User ben;
        hostOn(server, ann, "Memory", {"Colours"});
        goTogether(ben, "Ben");
        joinBy(ben, roomOf(ann).link());

        playMemory(ann, ben);
        ann.press("Back to the room");
        ann.press("Another game");
        ann.press("Whose Chin?");
        ann.press("Fewer rounds");
        ann.press("Fewer rounds");
        ann.press("Play this");

        ben.awaitText("Over to Ann");
        QVERIFY(!ben.has("Ready"));
        ann.press("Ready");
        awaitPicture(ben);
        QVERIFY(!ben.has("Who is it?"));
        ann.press("Who is it?");
        typeGuess(ann, chinOnShow(ann));
        ann.press("Next");
        ben.press("Ready");
        ben.press("Give up");
        ben.awaitText("Ann wins!");
        ann.await("Rematch");
    }

    void droppedConnectionShowsAndMendsItselfAcrossAServerRestart()
    {
        ServerProcess server;
        User ann;
        User ben;
        goTogether(ann, "Ann");
        useServer(ann, server.url);
        ann.press("Quick play");
        ann.awaitText("Waiting for one more player…");
        goTogether(ben, "Ben");
        useServer(ben, server.url);
        ben.press("Play Rock Paper Scissors, Ann’s room*");
        ann.press("Rock");
        ben.awaitText("ready");

        server.kill();
        ben.awaitText("The connection has dropped*");
        server.start();
        ben.waitUntil([&] { return !ben.shows("*connection*"); }, "both to be back");
        ben.press("Paper");
        ann.awaitText("Paper covers rock");
    }

    void appThatWasClosedGetsItsSeatBack()
    {
        const ServerProcess server;
        const QTemporaryDir data;
        User ann;
        hostOn(server, ann, "Tic-tac-toe");
        {
            User ben({.dataFolder = data.path()});
            goTogether(ben, "Ben");
            joinBy(ben, roomOf(ann).link());
            ben.await("Menu");
        }
        ann.awaitText("Ben has lost the connection.");

        User ben({.dataFolder = data.path()});
        ben.press("Play together");
        ben.press("Back to room *");
        winTopRow(ann, ben);
        ben.awaitText("Ann wins!");
    }

    void partyIsJoinedByAddressAndByItsQrCode()
    {
        User ann;
        User ben;
        makeProfile(ann, "Ann");
        ann.press("Play together");
        hostParty(ann, "Tic-tac-toe");
        QVERIFY(roomOf(ann).link().startsWith("http://127.0.0.1:"));

        const QTemporaryDir folder;
        QVERIFY(ann.settle() && ann.stage().window->grabWindow().save(folder.filePath("room.png")));
        QProcess scanner;
        scanner.start("zbarimg", {"--quiet", "--raw", "--nodbus", folder.filePath("room.png")});
        QVERIFY(scanner.waitForFinished());
        const QString scanned = QString::fromUtf8(scanner.readAllStandardOutput()).trimmed();
        QCOMPARE(scanned, roomOf(ann).link());

        goTogether(ben, "Ben");
        joinBy(ben, roomOf(ann).address());
        winTopRow(ann, ben);
        User cy({.link = scanned});
        cy.awaitText("Type your name, and press Join.");
        fillIn(cy, "Your name", "Cy");
        cy.press("Join");
        cy.press("OK");

        ann.press("Back to the room");
        ann.press("Rename, mute or remove Cy");
        ann.press("Mute");
        cy.awaitText("*muted");
        fillIn(cy, "Say something", "boo");
        cy.press("Send");
        cy.awaitText("The host has muted you.");
        ann.press("Rename, mute or remove Cy");
        ann.press("Remove");
        cy.awaitText("The host has removed you.");
        cy.press("OK");
        fillIn(cy, "Your name", "Not Cy");
        joinBy(cy, scanned);
        cy.awaitText("The host has removed you.");

        ann.press("Back");
        ann.press("End it");
        ben.awaitText("The host has ended the party.");
        goHome(ann);
        ann.await("Tic-tac-toe. 1 won*");
    }

    void stallingShowsACountdownAndThenForfeits()
    {
        User ann;
        User ben;
        goTogether(ann, "Ann");
        hostParty(ann, "Tic-tac-toe");
        goTogether(ben, "Ben");
        joinBy(ben, roomOf(ann).link());
        ben.awaitText("Ann’s turn*");
        ann.awaitText("Your turn*");

        for (User *user : {&ann, &ben})
            user->pass(70s);
        ann.awaitText("Make your move in 20 s, or you lose.");
        ben.awaitText("Ann has 20 s left to move.");
        ann.pass(20s);
        ben.awaitText("You win!");
    }

    void awayOnTheirTurnShowsACountdown()
    {
        User ann;
        goTogether(ann, "Ann");
        hostParty(ann, "Tic-tac-toe");
        Guest(quint16(QUrl(roomOf(ann).link()).port()), roomOf(ann).code(), "'name': 'Ben'").cut();
        ann.awaitText("Ben has lost the connection.");
        ann.press("Row 1, column 1, free");
        ann.awaitText("Ben has lost the connection, and has 60 s to come back.");
        ann.pass(5s);
        ann.awaitText("* has 55 s to come back.");
        ann.pass(55s);
        ann.awaitText("Ben did not come back in time.");
    }

    void lineIsSentOnceAndANewTurnEndsTheChat()
    {
        User ann({.size = {360, 640}});
        goTogether(ann, "Ann");
        hostParty(ann, "Tic-tac-toe");
        Guest ben(quint16(QUrl(roomOf(ann).link()).port()), roomOf(ann).code(), "'name': 'Ben'");
        ann.press("Row 1, column 1, free");
        ann.press("Chat");
        // No event is handled in between, so no answer can have come.
        fillIn(ann, "Say something", "First");
        for (int presses = 0; presses < 2; ++presses)
            ann.Driver::key(Qt::Key_Return);
        ann.type("Second");
        awaitThat([&] { return ben.chat().contains("Ann: First"); }, "the line");
        QCOMPARE(ben.sync().chat().count("Ann: First"), 1);
        QVERIFY(ann.settle() && ann.shows("Second"));

        ben.play("{'cell': 4}");
        ann.await("Row 1, column 2, free");
    }

    void ownerRemovesABotAndStartsWithFewerThanTheSeats()
    {
        User ann;
        goTogether(ann, "Ann");
        for (const QString &step :
             QStringList{"Host a party", "Memory", "Add player", "Open the room", "Fill with bots",
                         "Menu", "End the game", "End it"})
            ann.press(step);
        ann.awaitText("The host has ended the game.");
        ann.press("Back to the room");
        ann.press("Remove the bot from seat 2");
        ann.press("Start now");
        ann.await("Card 1, face down");
        QCOMPARE(roomOf(ann).client()->match().players.size(), 2);

        for (const QString &step : QStringList{"Menu", "Who is here", "Another game", "Choose",
                                               "Tic-tac-toe", "Play this"})
            ann.press(step);
        ann.awaitText("Waiting for one more player…");
    }

    void botsFillTheChinDuel()
    {
        User ann;
        goTogether(ann, "Ann");
        hostParty(ann, "Whose Chin?");
        ann.press("Fill with bots");
        ann.press("Ready");
        ann.press("Give up");
        ann.press("Next");
        ann.awaitText("Over to Pip");
        ann.waitUntil(
            [&] {
                ann.pass(1s);
                return ann.shows("Round 2 of 3");
            },
            "the bot's turn to end");
    }

    void joiningExplainsWhatIsWrong()
    {
        ServerProcess server;
        User ann;
        goTogether(ann, "Ann");
        const QList<std::pair<QString, QString>> cases{
            {"", "Type a room’s code*"},
            {"two words", "That is not a code*"},
            {"BCDFGH", "A code alone needs a server*"},
            {server.url + "/rooms/BCDFGH", "There is no room with that code*"}};
        for (const auto &[text, message] : cases) {
            joinBy(ann, text);
            ann.awaitText(message);
        }
        server.kill();
        ann.press("Join");
        ann.awaitText("127.0.0.1:* cannot be reached*");
    }
};

PARLOUR_TEST(RoomScreensTest)
#include "tst_rooms.moc"
