#include "ui/tour/togethertour.h"

#include "authoring/builtinpacks.h"
#include "games/chin/view.h"
#include "games/quiz/view.h"
#include "games/tictactoe/view.h"
#include "net/host/host.h"
#include "ui/together/currentroom.h"

#include <QTemporaryDir>

#include <deque>

namespace parlour {

namespace {

using protocol::Ask;

/// Someone on another device.
class Friend : public client::RoomClient
{
public:
    Friend(Driver &driver, const QString &link, const QString &name, const QString &avatar)
        : RoomClient(*protocol::destinationIn(link), {.name = name, .avatar = avatar},
                     driver.stage().services.media, driver.stage().clock)
    {
        driver.waitUntil([this] { return !room().members.isEmpty(); }, name + " to get in");
    }
};

void exchangeMarks(Driver &driver, Friend &opponent, int own, int theirs)
{
    const auto played = [&](int cell) {
        return opponent.update()
            && json::read<tictactoe::View>(opponent.update()->view.game)->played.contains(cell);
    };
    driver.press(QString("Row %1, column %2, free").arg(own / 3 + 1).arg(own % 3 + 1));
    driver.waitUntil([&] { return played(own); }, "the move to arrive");
    if (theirs < 0)
        return;
    opponent.play(json::write(tictactoe::Move{theirs}));
    driver.awaitText("Your turn*");
}

void tourParty(Driver &driver, const Look &look)
{
    driver.press("Host a party");
    look("games");
    driver.press("Tic-tac-toe");
    driver.press("Classic");
    look("lobby");
    driver.press("Open the room");
    driver.await("Copy link");
    look("party");

    const QString link = driver.stage().models.room.link();
    Friend sam(driver, link, "Sam", "owl");
    Friend kim(driver, link, "Kim", "panda");
    exchangeMarks(driver, sam, 4, 1);
    kim.ask({.type = Ask::Chat, .text = "I play the winner!"});
    exchangeMarks(driver, sam, 0, 8);
    sam.ask({.type = Ask::Chat, .text = "Blocked. Your move."});
    driver.awaitText("*Blocked. Your move.");
    look("play");

    driver.press("Menu");
    look("menu");
    driver.press("Back to the game");
    exchangeMarks(driver, sam, 6, 2);
    exchangeMarks(driver, sam, 3, -1);
    sam.ask({.type = Ask::Ready});
    driver.awaitText("Ready for more: Sam");
    look("end");
    driver.press("Chat*");
    look("chat");
    driver.press("Close");
    driver.press("Back to the room");
    look("room");
    driver.press("Mute or remove Kim");
    look("member");
    driver.press("Cancel");

    driver.press("Back");
    look("leave");
    driver.press("End it");
}

void answerAll(Driver &driver, std::deque<Friend> &racers, size_t count)
{
    const auto viewOf = [](const Friend &racer) {
        return needed(
            json::read<chin::View>(racer.update() ? racer.update()->view.game : QJsonObject()));
    };
    for (size_t number = 0; number < count; ++number) {
        Friend &racer = racers[number];
        driver.waitUntil([&] { return viewOf(racer).question && !viewOf(racer).question->reveal; },
                         "the chin to arrive");
        if (viewOf(racer).race->racers[*racer.seat()].answered)
            continue;
        driver.pass(Millis(400));
        racer.play(json::write(
            chin::Move{.text = viewOf(racer).question->choices[qsizetype(number % 4)]}));
        driver.waitUntil([&] { return viewOf(racer).race->racers[*racer.seat()].answered; },
                         "the answer to arrive");
    }
}

void tourRace(Driver &driver, const Look &look)
{
    driver.press("Host a party");
    driver.press("Chin race");
    look("race-lobby");
    while (!driver.shows("Rounds: 2"))
        driver.press("Fewer rounds");
    driver.press("Open the room");
    driver.press("Big screen");

    const QString link = driver.stage().models.room.link();
    std::deque<Friend> racers;
    for (const QString &name : QStringList{"Sam", "Kim", "Noor", "Ada", "Luis", "Mei"})
        racers.emplace_back(driver, link, name, avatarNames()[qsizetype(racers.size()) + 1]);
    driver.awaitText("6 players so far");
    look("big-screen");

    driver.press("Start");
    driver.awaitText("Get ready!");
    driver.pass(std::chrono::seconds(3));
    answerAll(driver, racers, 4);
    driver.awaitText("4 of 6 have answered");
    look("race");
    answerAll(driver, racers, racers.size());
    driver.awaitText("+*");
    look("race-standings");
    driver.pass(std::chrono::seconds(8));
    answerAll(driver, racers, racers.size());
    driver.await("Race again");
    look("race-results");
    driver.press("Back to the room");
    driver.press("Back");
    driver.press("End it");
}

void tourRoomQuiz(Driver &driver, const Look &look)
{
    for (const QString &step : QStringList{"Quiz*", "With the room", "Family quiz", "More options",
                                           "Shuffle the questions", "Open the room"})
        driver.press(step);
    driver.awaitText("Nobody has joined yet.");
    std::deque<Friend> players;
    for (const QString &name : QStringList{"Sam", "Kim", "Noor", "Ada", "Luis", "Mei", "Tom"})
        players.emplace_back(driver, driver.stage().models.room.link(), name,
                             avatarNames()[qsizetype(players.size()) + 1]);
    driver.awaitText("7 players so far");
    driver.press("Start");
    driver.awaitText("Get ready!");
    driver.pass(std::chrono::seconds(3));

    for (int number = 0; number < 6; ++number) {
        Friend &player = players[size_t(number)];
        driver.waitUntil([&] { return player.update() && player.update()->yourMove; },
                         "the question");
        const QStringList choices =
            needed(json::read<quiz::View>(player.update()->view.game)).question->choices;
        const PackPointer pack =
            needed(driver.stage().services.packs.current("family-quiz").wait());
        driver.pass(Millis(700));
        player.play(json::write(quiz::Move{
            .text = number == 2 ? choices.first() : pack->questions.first().right.first()}));
        driver.awaitText(QString("%1 of 7 have answered").arg(number + 1));
    }
    look("quiz");
    driver.press("Show the answer");
    driver.await("Next");
    look("quiz-reveal");
    for (const QString &step : QStringList{"Menu", "End the quiz now", "End it"})
        driver.press(step);
    driver.await("Play again");
    look("quiz-results");
    for (const QString &step : QStringList{"Back to the room", "Back", "End it"})
        driver.press(step);
}

void tourServer(Driver &driver, const Look &look)
{
    const QTemporaryDir folder;
    Database database(folder.path());
    PackRepository(database).installBuiltIn(builtInPacksStamp(), readBuiltInPacks);
    host::Host server(database, driver.stage().clock, {});
    const Expected<quint16> port = server.listen(QHostAddress::LocalHost, 0);
    if (!port)
        throw DriverFailure(port.error().message);

    const QString address = "127.0.0.1:" + QString::number(*port);
    driver.press("Server and account");
    look("server");
    driver.press("Back");
    useServer(driver, address);
    signUp(driver, "Robin", "robin@example.org", "correct horse", look);

    client::HostClient api(QUrl("http://" + address));
    QString link;
    api.ask("POST", "/quick-play?game=memory").then(&api, [&](const QJsonObject &reply) {
        link = reply["room"]["link"].toString();
    });
    driver.waitUntil([&] { return !link.isEmpty(); }, "a public room");
    const Friend sam(driver, link, "Sam", "owl");
    driver.await("Play Memory, *");
    look("rooms");

    driver.press("Server and account");
    driver.press("Change password");
    look("password");
    driver.press("Back");
    driver.press("Delete my account");
    look("delete");
    driver.press("Back");
    driver.press("Stop using this server");
}

} // namespace

void useServer(Driver &driver, const QString &address)
{
    driver.press("Server and account");
    fillIn(driver, "Server’s address", address);
    driver.press("Connect");
    driver.awaitText("Connected to *");
    driver.press("Back");
}

void signUp(Driver &driver, const QString &name, const QString &email, const QString &password,
            const Look &look)
{
    const Look stop = look ? look : [](const QString &) {};
    driver.press("Server and account");
    stop("sign-in");
    driver.press("Make an account");
    driver.await("Sign up");
    fillIn(driver, "Display name", name);
    fillIn(driver, "Email", email);
    fillIn(driver, "Password", password);
    fillIn(driver, "Password again", password);
    stop("sign-up");
    driver.press("Sign up");
    driver.await("Sign out");
    stop("account");
    driver.press("Back");
}

void tourTogether(Driver &driver, const Look &look)
{
    driver.press("Play together");
    driver.await("Host a party");
    look("start");
    tourParty(driver, look);
    tourRace(driver, look);
    tourServer(driver, look);
    goHome(driver);
    tourRoomQuiz(driver, look);
    goHome(driver);
    for (const QString &step : QStringList{"Stats", "My games", "Results of *Chin race*"})
        driver.press(step);
    driver.awaitText("Noor");
    look("kept-results");
}

} // namespace parlour
