#include "ui/tour/dueltours.h"

using namespace std::chrono_literals;

namespace parlour {

void playSquares(Driver &driver, int turns)
{
    driver.await("Pause");
    for (int turn = 0; turn < turns && driver.has("Pause"); ++turn) {
        const QList<QQuickItem *> squares = driver.findAll("*, free");
        driver.press(squares[squares.size() > 3 ? (turn * 4 + 4) % squares.size() : 0]);
        driver.pass(1s);
    }
}

void throwAgainstBot(Driver &driver, const QString &hand)
{
    driver.press(hand);
    driver.pass(1s);
    driver.pass(2s);
}

void tourTicTacToe(Driver &driver, const Look &look)
{
    driver.press("Tic-tac-toe*");
    look("lobby");
    driver.press("Play");
    playSquares(driver, 2);
    look("play");
    playSquares(driver);
    driver.await("Play again");
    look("end");

    goHome(driver);
    driver.press("Tic-tac-toe*");
    driver.press("Ultimate");
    driver.press("Play");
    playSquares(driver, 17);
    look("ultimate");
}

void tourRockPaperScissors(Driver &driver, const Look &look)
{
    driver.press("Rock Paper Scissors*");
    look("lobby");
    driver.press("Best of 5");
    driver.press("Play");
    do
        throwAgainstBot(driver, "Paper");
    while (driver.shows("A tie*"));
    look("play");
    while (driver.has("Pause"))
        throwAgainstBot(driver, "Rock");
    driver.await("Rematch");
    look("end");

    goHome(driver);
    driver.press("Rock Paper Scissors*");
    driver.press("A friend");
    driver.press("Play");
    driver.press("Scissors");
    look("hand-over");
}

const bool touredTicTacToe = addTour("tictactoe", tourTicTacToe);

const bool touredRockPaperScissors = addTour("rps", tourRockPaperScissors);

} // namespace parlour
