#include "net/host/host.h"
#include "storage/sharing.h"
#include "ui/party.h"
#include "ui/together/roomrules.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class GuestPageTest : public QObject
{
    Q_OBJECT

    Browser m_browser;

private slots:
    void ticTacToeWithAReloadAndTextFullOfHtml()
    {
        const QString name = "<img src=x onerror=a()>";
        const QString line = "<script>alert(1)</script><b>bold</b> &amp; %1";
        AnnsParty party(m_browser, {"Tic-tac-toe"});
        Phone(m_browser, roomOf(party.ann).link()).inspect("entrance");
        Phone phone = party.phoneOf(name);
        party.annPlays(freeSquare(0));
        party.plays(phone, freeSquare(3));
        party.annPlays(freeSquare(1));

        phone.step("reload");
        phone.see("Your turn");
        phone.inspect("tictactoe");
        phone.tap("Chat");
        phone.type(line);
        party.ann.awaitText(line);
        roomOf(party.ann).say("<h1>Hello</h1>");
        phone.see(line);
        phone.see("<h1>Hello</h1>");
        QCOMPARE(phone.texts(".log :is(script, h1, img, span *)"), QStringList());
        phone.inspect("chat");
        phone.tap("Room");
        phone.see("You’re in, " + name + '!');
        phone.inspect("room");

        phone.tap("Game");
        party.plays(phone, freeSquare(4));
        party.annPlays(freeSquare(2));
        phone.tap("Rematch");
        phone.see("Waiting for the others…");
        party.ann.awaitText("Ready for more: " + name);

        roomOf(party.ann).leave();
        phone.see("The party is over.");
        phone.inspect("farewell");
    }

    void ultimate()
    {
        AnnsParty party(m_browser, {"Tic-tac-toe", "Ultimate"}, {.size = {1280, 1000}});
        Phone ben = party.phoneOf("Ben");
        for (int turn = 0; turn < 3; ++turn) {
            party.ann.awaitText("Your turn*");
            party.annPlays("*, free");
            party.plays(ben, "*, free");
        }
        ben.see("Ann’s turn");
        QCOMPARE(ben.texts("[data-mark=o]").size(), 3);
        ben.inspect("ultimate");
    }

    void memoryGoesOnWithoutAPhoneThatSleepsOrStalls()
    {
        AnnsParty party(m_browser, {"Memory"});
        Phone ben = party.phoneOf("Ben");
        Guest cy = party.guest("Cy");
        party.awaitMatch();
        party.choose("memory", "{'mode': 'versus', 'rows': 3, 'columns': 4}", 3);
        party.awaitMatch();
        const QList<int> cards = party.cardsInPairs();
        const auto miss = [&](const std::function<void(int)> &turnUp) {
            turnUp(cards[0]);
            turnUp(cards[2]);
            party.ann.pass(1s);
        };
        const auto annMisses = [&] { miss([&](int card) { party.annPlays(cardDown(card)); }); };
        const auto cyMisses = [&] {
            miss([&](int card) { cy.play(QString("{'cell': %1}").arg(card - 1)); });
        };

        ben.see("Ann’s turn");
        ben.step("sleep");
        party.ann.awaitText("Ben has lost the connection.");
        party.ann.pass(90s);
        party.ann.awaitText("The game is going on without you.");
        party.picture("skipped");
        party.ann.press("Join in again");
        party.ann.awaitText("Ben has lost the connection. The game goes on without them in *");
        party.ann.pass(60s);
        party.ann.awaitText("Playing on without Ben.");
        party.picture("without");

        ben.step("wake");
        party.ann.waitUntil([&] { return party.view().out.isEmpty(); }, "Ben to be back");
        cyMisses();
        annMisses();
        party.plays(ben, cardDown(cards[4]));
        ben.inspect("memory");
        party.ann.pass(90s);
        ben.see("The game is going on without you.");
        ben.inspect("skipped");
        party.plays(ben, "Join in again");
        ben.see("Cy’s turn");
    }

    void duelShowsItsClockAndItsPricesAndADoubleTapCostsNothing()
    {
        AnnsParty party(m_browser, {"Whose Chin?"});
        Phone ben = party.phoneOf("Ben");
        for (const QString &control : QStringList{"Ready", "Give up", "Next"})
            party.annPlays(control);
        // Hint and Give up come up where Ready was.
        ben.step("doubleTap", "Ready");
        ben.see("Hint (+10 s)");
        ben.see("Give up (counts 120 s)");
        VERIFY_CONTAINS(ben.texts(".board strong").join(""),
                        QRegularExpression("^(60|[1-5]\\d) s$"));

        ben.step("holdLine", true);
        ben.tap("Hint*");
        ben.tap("Hint*");
        ben.step("holdLine", false);
        ben.see("Hint: ");
        ben.type("Nobody at all");
        ben.see("Not that one.");
        QCOMPARE(party.stored().log.size(), 6);
        ben.inspect("chin");
    }

    void slowLinePostsOnceAndSparesTheNextDraft()
    {
        AnnsParty party(m_browser, {"Tic-tac-toe"});
        Phone ben = party.phoneOf("Ben");
        ben.tap("Chat");
        ben.step("holdLine", true);
        ben.type("First");
        ben.tap("Send");
        ben.step("fill", "Second");
        ben.step("holdLine", false);
        ben.see("First");
        QCOMPARE(ben.step("draft"), "Second");

        party.ann.stage().models.roomRules.setQuiet(true);
        ben.see("The host has turned the chat off.");
        ben.tap("Send");
        ben.await(".toasts p");
        QCOMPARE(ben.step("draft"), "Second");
        QCOMPARE(ben.texts(".bubble"), QStringList{"Ben First"});

        party.annPlays(freeSquare(4));
        ben.see("Your turn");
    }

    void gamesOwnScreenSaysThatItIsFullAndHowLongASeatIsKept()
    {
        const QString name = "Wilhelmina Wolfeschlegel";
        AnnsParty party(m_browser, {"Tic-tac-toe"}, {.size = {360, 640}});
        Guest first = party.guest(name);
        Phone second = party.phoneOf(name);
        second.see("This game is full, so you are watching.");
        second.inspect("full");
        first.ask("stand");
        second.see(name + " left the game.");
        second.see("It is kept for you for");
        second.inspect("offer");
        second.tap("Take a seat");
        party.ann.press("Rematch");

        party.plays(second, freeSquare(4));
        second.see("Ann’s turn");
        second.inspect("long-name");
        QCOMPARE(second.step("wholeTexts", ".players .name span"), QJsonArray({"Ann", "2"}));
        party.ann.awaitText("Your turn*");
        QSet<int> elisions;
        for (const QQuickItem *item : visibleItems(party.ann.stage().window->contentItem())) {
            if (item->inherits("QQuickText") && item->property("text") == name + " 2")
                elisions.insert(item->property("elide").toInt());
        }
        QCOMPARE(elisions, QSet<int>{Qt::ElideMiddle});
        party.picture("long-name");
    }

    void browserIsOnePersonThroughLeavingMutingAndRemoval()
    {
        AnnsParty party(m_browser, {"Chin race"});
        party.ann.stage().models.roomRules.setQuiet(false);
        Phone eve = party.phoneOf("Eve");
        party.ann.press("Rename, mute or remove Eve");
        party.ann.press("Mute");
        eve.tap("Leave");
        eve.type("Not Eve");
        eve.see("You’re in, Eve!");
        eve.tap("Chat");
        eve.type("boo");
        eve.see("The host has muted you.");

        party.ann.press("Rename, mute or remove Eve");
        party.ann.press("Remove");
        eve.see("The host has removed you.");
        eve.step("reload");
        eve.type("Someone else");
        eve.see("The host has removed you.");
        eve.inspect("removed");
    }

    void raceOnTheBigScreenIsJoinedByItsQrCodeAndSaved()
    {
        AnnsParty party(m_browser, QStringList{"Chin race"} + QStringList(8, "Fewer rounds"));
        User &ann = party.ann;
        ann.press("Big screen");
        ann.awaitText("Nobody has joined yet.");
        QCOMPARE(scanScreen(ann), roomOf(ann).link());

        Phone ben = party.phoneOf("Ben");
        ben.see("Waiting for the host to start…");
        ben.inspect("race-waiting");
        Phone anna = party.phoneOf("Anna", "de-AT");
        ann.press("Start");
        ben.see("Get ready!");
        ben.tap("Chat");
        ann.pass(3s);
        const auto answer = [&](Phone &phone, bool right) {
            ann.pass(1s);
            const QString name = ":text-is(\"" + party.answer() + "\")";
            party.move([&] {
                phone.tapOn(".board .pairs [aria-disabled=false]"
                            + (right ? name : ":not(" + name + ')'));
            });
        };
        ben.see("Who is it?");
        ben.inspect("race");
        answer(ben, true);
        ann.awaitText("*1 of 2 have answered");
        QCOMPARE(scanScreen(ann), roomOf(ann).link());

        Phone luc = party.phoneOf("Luc", "fr");
        luc.see("Tu entres à la prochaine manche.");
        answer(anna, false);
        anna.await(".ranks li:nth-child(2)");
        anna.inspect("race-standings");
        ann.press("Next");
        ann.awaitText("*0 of 3 have answered");
        answer(ben, true);
        answer(anna, true);
        answer(luc, false);
        ann.press("Finish");
        ben.see("Waiting for the host to start…");
        QCOMPARE(ben.texts(".ranks li").size(), 2);
        QCOMPARE(ben.texts(".podium > div"), QStringList({"Anna 2", "Ben 1"}));
        ben.inspect("race-end");
        party.picture("race-end");

        const QTemporaryDir folder;
        for (const QString &step : QStringList{"All results", "Show the results", "Save as CSV"})
            ann.press(step);
        fillIn(ann, "Folder", folder.path());
        ann.key(Qt::Key_Return);
        ann.press("Save here");
        ann.awaitText("Saved as *");
        const QStringList lines =
            QString::fromUtf8(readFile(folder.filePath("chin-race-2030-06-15.csv")))
                .remove(u'"')
                .split("\r\n");
        VERIFY_CONTAINS(lines[0], "Place,Player,Points,Right answers,Rounds played,");
        QCOMPARE(lines.filter(QRegularExpression("^\\d,(Ben|Anna),\\d+,\\d,2,\\d+,\\d+$")).size(),
                 2);
        QCOMPARE(lines.filter(QRegularExpression("^\\d,Luc,\\d+,\\d,1,,\\d+$")).size(), 1);
        QCOMPARE(lines[5], "Round,Face,Missed by,Out of,No answer,Right answer");
    }

    void privatePacksLinkOpensARoomInABrowser()
    {
        User user;
        Database &database = user.stage().services.database;
        host::Host server(database, user.stage().clock, {});
        const QString origin =
            "http://127.0.0.1:" + QString::number(must(server.listen(QHostAddress::LocalHost, 0)));
        Pack own = *must(user.stage().services.packs.current("famous-faces").wait());
        own.id = "own";
        own.title = "<b>Class 3b</b>";
        own.media.clear();
        const QString key = must(SharingRepository(database).add({own}, {}).wait()).key;

        Phone teacher(m_browser, origin + "/play/" + key);
        teacher.see("<b>Class 3b</b>");
        QCOMPARE(teacher.texts(".tile"), QStringList({"Memory", "Whose Chin?", "Quiz"}));
        teacher.inspect("pack-link");
        teacher.tap("Whose Chin?");
        teacher.await(".pack[aria-pressed=true]:has-text('Class 3b')");
        teacher.tap("Open the room");
        teacher.await("input[autocomplete=nickname]");
        teacher.type("Eva");
        teacher.tap("Chin race*");
        teacher.tap("Play this");
        teacher.see("<b>Class 3b</b> · Rounds: 10");
        teacher.tap("Start");
        teacher.see("Get ready!");
        QCOMPARE(
            must(
                database.run([](Sql &sql) { return sql.value("SELECT board FROM seats"); }).wait()),
            "chin/race/own");

        teacher.tap("Room");
        teacher.step("tapAndAgree", "End the race now");
        teacher.step("choose", "Names", "Made-up names");
        teacher.tap("Results");
        VERIFY_CONTAINS(teacher.step("download", "Save as CSV").toString(), "Eva");

        teacher.step("visit", "/play/" + key);
        for (const QString &control : QStringList{"Play alone", "Memory", "Play"})
            teacher.tap(control);
        teacher.await(".cards");
        QCOMPARE(
            must(database
                     .run([](Sql &sql) {
                         return sql.value(
                             "SELECT COUNT(*) FROM rooms WHERE state LIKE '%\"pack\":\"own\"%'");
                     })
                     .wait()),
            2);

        teacher.step("visit", "/play/" + key);
        teacher.tap("Quiz");
        teacher.tap("Open the room");
        teacher.await("input[autocomplete=nickname]");
        teacher.type("Eva");
        teacher.await("option[value=generated]:checked >> xpath=..");
    }

    void browsersRunARoomOnAServerByThemselves()
    {
        User user;
        host::Host server(user.stage().services.database, user.stage().clock, {});
        const quint16 port = must(server.listen(QHostAddress::LocalHost, 0));
        PackRepository &packs = user.stage().services.packs;
        Pack own = *must(packs.current("famous-faces").wait());
        own.id = "own";
        own.media.clear();
        const QString key =
            must(SharingRepository(user.stage().services.database).add({own}, {}).wait()).key;
        const HttpReply made = httpCall(
            port, "POST", "/rooms",
            json::compact(object("{'room': {'game': 'chin', 'options': {'race': true}, 'pack': '"
                                 + key + "'}}")));
        const QString link = made.at("room.link").toString();

        Phone owner(m_browser, link, "es");
        owner.type("Eva");
        owner.see("Eva");
        must(packs.remove("own").wait());
        owner.tap("Empezar");
        owner.await(".notice:text('se ha eliminado')");
        owner.tap("Memory de *");
        owner.tapOn(".setup .accent");
        owner.await("h1:text-is('Memory')");
        owner.inspect("owner");

        Phone wes(m_browser, link);
        wes.step("fill", "Wes");
        wes.tap("Just watch");
        wes.see("You’re in, Wes!");
        owner.tap("*bots");
        wes.see("Eva’s turn");
        QCOMPARE(wes.texts(".cards button[aria-disabled=false]"), QStringList());

        owner.tap("Sala");
        owner.step("tapAndAgree", "Terminar la partida");
        wes.see("The host has ended the game.");
        owner.inspect("owner-bot");
        owner.tapOn("li:has-text('Bot') button");
        owner.see("bots");
    }
};

PARLOUR_TEST(GuestPageTest)
#include "tst_guest.moc"
