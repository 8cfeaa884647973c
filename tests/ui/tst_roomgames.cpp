// The games for a whole room, on the big screen, in browsers and in a guest's app.
#include "ui/access/focus.h"
#include "ui/classroom.h"
#include "ui/inspection.h"

#include <deque>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class RoomGamesTest : public QObject
{
    Q_OBJECT

    Browser m_browser;

private slots:
    void roomVotesAndTheHostBreaksATie()
    {
        User teacher(projector);
        openBigScreen(teacher, {"Quest for the room"});
        Phone ben = phoneOf(m_browser, teacher, "Ben");
        Guest cy = guestOf(teacher, "Cy");
        teacher.press("Start");
        countDown(teacher);
        ben.see("Vote!");
        ben.inspect("vote");
        ben.tapOn(".choice-0");
        teacher.awaitText("1 of 2 have voted");
        cy.sync().play("{'choice': 1}");
        ben.see("A tie! The host decides.");
        teacher.press(cy.sync().at("view.game.vote.ballot.1.text").toString() + '*');
        ben.await(".choice-1:has-text('✓')");
        ben.inspect("vote-result");
        teacher.press("Next");
        ben.see("Vote!");
    }

    void everyoneFindsPairsAndTheBigScreenShowsWhoIsAhead()
    {
        User teacher(projector);
        openBigScreen(teacher, QStringList{"Memory for everyone"});
        Phone ben = phoneOf(m_browser, teacher, "Ben");
        const Guest cy = guestOf(teacher, "Cy");
        teacher.press("Start");
        countDown(teacher);
        ben.see("Find the pairs!");
        for (int other = 2; ben.texts("[data-state=found]").isEmpty(); ++other) {
            ben.tap(cardDown(1));
            ben.tap(cardDown(other));
            ben.await(QString(".cards > :nth-child(%1):not([data-state=down])").arg(other));
            teacher.pass(2s);
        }
        ben.inspect("everyone");
        teacher.awaitText("Who is ahead");
        QVERIFY(teacher.shows("Ben") && !teacher.shows("Cy"));
        teacher.press("Finish");
        ben.see("You win!");
        ben.inspect("everyone-end");
    }

    void whoeverIsKnockedOutWatchesTheFinal()
    {
        User teacher(projector);
        openBigScreen(teacher, {"Tic-tac-toe knock-out"});
        Phone ben = phoneOf(m_browser, teacher, "Ben");
        std::array others{guestOf(teacher, "Cy"), guestOf(teacher, "Dee"), guestOf(teacher, "Eve")};
        teacher.press("Start");
        countDown(teacher);
        teacher.awaitText("Semi-finals");
        const auto moveIfDue = [&](int cell) {
            for (Guest &guest : others) {
                if (guest.sync().at("view.yourMove") == true
                    && guest.at("view.game.bout.game.marks").toString()[cell] == '.')
                    guest.play(QString("{'cell': %1}").arg(cell));
            }
        };
        moveIfDue(4);
        ben.see("Your turn");
        ben.inspect("knockout");
        teacher.pass(30s);
        ben.see("You are out. Stay to watch the final!");

        const QList<QQuickItem *> items = visibleItems(teacher.stage().window->contentItem());
        const QQuickItem *name =
            *std::ranges::find(items, QVariant(QString("Ben")),
                               [](const QQuickItem *item) { return item->property("text"); });
        QTest::mouseClick(teacher.stage().window, Qt::LeftButton, {},
                          name->mapToScene(name->boundingRect().center()).toPoint());
        press(teacher, {"Make up a name", "Next"});
        teacher.awaitText("The final");
        QVERIFY(others[0].sync().at("match.players.0.name") != "Ben");
        ben.see("The final");
        moveIfDue(0);
        ben.await(":is([data-mark=x], [data-mark=o])");
        ben.inspect("knockout-final");
        teacher.pass(30s);
        ben.await(".podium > div");
        ben.inspect("knockout-end");
    }

    void guestsAppPlaysEveryGameForTheWholeRoom()
    {
        User teacher;
        openBigScreen(teacher, {"Quest for the room"});
        User ben({.input = Input::Touch, .size = {360, 640}});
        goTogether(ben, "Ben");
        joinBy(ben, roomOf(teacher).link());
        Guest cy = guestOf(teacher, "Cy");

        const auto begin = [&](const QStringList &presses) {
            press(teacher, presses + QStringList{"Start"});
            countDown(teacher);
        };
        teacher.awaitText("2 players so far");

        begin({});
        ben.awaitText("Vote!");
        savePicture(ben, "vote");
        ben.press(cy.sync().at("view.game.vote.ballot.0.text").toString() + '*');
        teacher.awaitText("1 of 2 have voted");
        for (int step = 0; step < 2000 && cy.sync().at("view.result").isUndefined(); ++step) {
            const int before = cy.at("view.number").toInt();
            teacher.stage().models.pacing.follow(teacher.stage().models.pacing.onward(), -1);
            teacher.waitUntil(
                [&] {
                    return cy.at("view.number") != before
                        && roomOf(teacher).client()->update()->view.number != before;
                },
                "the step");
        }
        ben.await("Back to the room");
        savePicture(ben, "vote-end");
        savePicture(teacher, "vote-end-big");

        begin({"Back to the room", "Another game", "Memory for everyone", "Play this"});
        ben.press(cardDown(1));
        ben.waitUntil([&] { return !ben.has(cardDown(1)); }, "the card");
        savePicture(ben, "everyone");

        begin({"Finish", "Back to the room", "Another game", "Rock Paper Scissors knock-out",
               "Single round", "Play this"});
        ben.await("Paper");
        savePicture(ben, "rps");
        ben.press("Paper");
        teacher.waitUntil([&] { return roomOf(teacher).client()->update()->view.number > 1; },
                          "the throw");
        cy.sync().play("{'hand': 'rock'}");
        teacher.pass(3s);
        ben.awaitText("You win!*");

        begin({"Back to the room", "Another game", "Tic-tac-toe knock-out", "Play this"});
        if (cy.sync().at("view.yourMove") == true)
            cy.play("{'cell': 0}");
        ben.awaitText("Your turn*");
        ben.press(freeSquare(4));
        teacher.awaitText("Cy’s turn*");
        savePicture(ben, "tictactoe");
    }

    void classOfThirtyFitsTheBigScreen()
    {
        User teacher(projector);
        openBigScreen(teacher, {"Memory for everyone"});
        press(teacher, {"Teams and options", "More teams", "More teams", "More teams", "Done"});
        std::deque<Guest> pupils;
        while (pupils.size() < 30)
            pupils.emplace_back(quint16(QUrl(roomOf(teacher).link()).port()),
                                roomOf(teacher).code(),
                                QString("'name': 'Konstantina %1'").arg(pupils.size()));
        teacher.awaitText("30 players so far");
        savePicture(teacher, "thirty");
        press(teacher, {"Another game", "Tic-tac-toe knock-out", "Play this", "Start"});
        countDown(teacher);
        for (const QString &round : QStringList{"Round 1 of 5", "Round 2 of 5"}) {
            teacher.awaitText(round);
            teacher.settle();
            savePicture(teacher, round);
            QCOMPARE(layoutFaults(teacher.stage().window, 48), QStringList());
            teacher.pass(30s);
            teacher.press("Next");
        }
    }

    void rockPaperScissorsKnockOutInABrowser()
    {
        User teacher(projector);
        openBigScreen(teacher, {"Rock Paper Scissors knock-out", "Single round"});
        Phone ben = phoneOf(m_browser, teacher, "Ben");
        Guest cy = guestOf(teacher, "Cy");
        teacher.press("Start");
        countDown(teacher);
        ben.tap("Paper");
        ben.see("You threw paper.");
        ben.inspect("knockout-rps");
        QVERIFY(!cy.sync().frames.join(' ').contains("paper"));
        cy.play("{'hand': 'rock'}");
        teacher.pass(3s);
        ben.see("You win!");
    }
};

PARLOUR_TEST(RoomGamesTest)
#include "tst_roomgames.moc"
