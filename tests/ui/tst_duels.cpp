#include "support/fixtures.h"
#include "support/suite.h"
#include "ui/tour/dueltours.h"
#include "ui/user.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class DuelScreensTest : public QObject
{
    Q_OBJECT

    static void seatTwoPeople(User &user, const QString &game)
    {
        user.press(game + '*');
        user.press("A friend");
        user.press("Play");
        user.await("Pause");
    }

    static void place(User &user, const QList<int> &cells)
    {
        for (const int cell : cells)
            user.press(QString("Row %1, column %2, *").arg(cell / 3 + 1).arg(cell % 3 + 1));
    }

    static void typeKey(User &user, const QString &letter)
    {
        user.key(Qt::Key(letter[0].toUpper().unicode()), {}, letter);
        user.sync();
    }

private slots:
    void opponentIsRemembered()
    {
        User user;
        user.press("Tic-tac-toe*");
        user.press("Cog · Perfect bot");
        user.press("Back");
        user.press("Tic-tac-toe*");
        user.press("Play");
        user.awaitText("Classic · *Perfect bot");
    }

    void twoPeoplePlayTicTacToeAndSwapStarts_data() { addInputRows(); }

    void twoPeoplePlayTicTacToeAndSwapStarts()
    {
        QFETCH(Input, input);
        User user({.input = input});
        seatTwoPeople(user, "Tic-tac-toe");

        QVERIFY(user.shows("Guest’s turn (X)"));
        place(user, {4, 4});
        QVERIFY(user.shows("That square is taken*") && user.heard.contains("nudge"));
        QVERIFY(user.shows("Player 2’s turn (O)"));
        place(user, {1, 0, 2, 8});
        QVERIFY(user.shows("Guest wins!"));

        user.press("Play again");
        user.awaitText("Player 2’s turn (O)");
        QVERIFY(user.shows("1") && user.shows("0"));
        place(user, {0, 1, 2, 4, 3, 5, 7, 6, 8});
        user.await("Play again");
        QVERIFY(user.shows("It’s a draw"));
    }

    void ultimateZoomsOnAPhoneAndIsPlayedToTheEnd()
    {
        User user({.input = Input::Touch, .size = {360, 640}});
        user.press("Tic-tac-toe*");
        user.press("Ultimate");
        user.press("Play");
        user.press("Zoom to board 1, in play");
        user.press("Board 1, Row 3, column 3, free");
        QCOMPARE(user.findAll("Board 9, *").size(), 9);
        QCOMPARE(user.findAll("Board *").size(), 9);

        user.pass(1s);
        playSquares(user);
        user.await("Play again");
    }

    void rockPaperScissorsIsPlayedAgainstABot_data() { addInputRows(); }

    void rockPaperScissorsIsPlayedAgainstABot()
    {
        QFETCH(Input, input);
        User user({.input = input});
        user.press("Rock Paper Scissors*");
        user.press("Play");
        user.await("Pause");
        while (user.has("Pause"))
            throwAgainstBot(user, "Rock");
        QVERIFY(user.shows("Rock smashes scissors") || user.shows("Paper covers rock"));

        user.press("Rematch");
        user.awaitText("First to 2 wins");
    }

    void handOverAndSeparateKeysKeepThrowsSecret()
    {
        QList<QStringList> afterFirstThrow;
        for (const QString &hand : QStringList{"Rock", "Scissors"}) {
            User user({.input = Input::Touch});
            seatTwoPeople(user, "Rock Paper Scissors");
            user.press(hand);
            QVERIFY(user.shows("Hand over to Player 2") && !user.has("Paper"));
            user.press("I’m ready");
            afterFirstThrow.append(user.texts() << user.focusedName() << user.heard);

            user.press("Paper");
            user.pass(2s);
            QVERIFY(user.shows(hand == "Rock" ? QString("Paper covers rock")
                                              : QString("Scissors cut paper")));

            typeKey(user, "l");
            typeKey(user, "d");
            user.pass(2s);
            QVERIFY(user.shows("A tie*"));
        }
        QCOMPARE(afterFirstThrow[0], afterFirstThrow[1]);
    }

    void myGamesResumesAndReplaysAndStatsCount()
    {
        User user;
        seatTwoPeople(user, "Tic-tac-toe");
        place(user, {0, 3, 1});
        goHome(user);

        user.press("Stats");
        user.press("My games");
        user.press("Resume Tic-tac-toe*");
        place(user, {4, 2});
        user.press("Stats");
        user.awaitText("A friend");
        QVERIFY(user.shows("You have won 1 game"));

        user.press("My games");
        user.press("Unfinished");
        user.awaitText("No games here yet.");
        user.press("Finished");
        user.press("Replay Tic-tac-toe*Won");
        user.press("Next step");
        QVERIFY(user.shows("Step 1 of 5") && user.shows("Player 2’s turn (O)"));
        user.press("Last step");
        QVERIFY(user.shows("Guest wins!") && !user.has("Row *"));
    }
};

PARLOUR_TEST(DuelScreensTest)
#include "tst_duels.moc"
