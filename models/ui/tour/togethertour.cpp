#include "ui/tour/togethertour.h"

#include "authoring/builtinpacks.h"
#include "games/tictactoe/view.h"
#include "net/host/host.h"
#include "ui/together/currentroom.h"
#include "ui/tour/friend.h"
#include "ui/tour/wholeroomtour.h"

#include <QTemporaryDir>

namespace parlour {

namespace {

using protocol::Ask;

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
    driver.press("Rename, mute or remove Kim");
    look("member");
    driver.press("Cancel");

    driver.press("Back");
    look("leave");
    driver.press("End it");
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
    tourServer(driver, look);
    goHome(driver);
    tourWholeRoom(driver, look);
}

} // namespace parlour
