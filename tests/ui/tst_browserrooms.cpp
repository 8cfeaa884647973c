#include "end-to-end/server.h"
#include "net/host/host.h"
#include "storage/sharing.h"
#include "ui/party.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

/// Rooms that are opened, found and set up from browsers.
class BrowserRoomsTest : public QObject
{
    Q_OBJECT

    static PackBundle sayings()
    {
        Pack pack{.id = "sayings", .title = "Sayings"};
        for (int number = 1; number <= 18; ++number)
            pack.cards.append(
                Card{{QString("Saying %1: people who live in glass houses should not throw stones, "
                              "nor Donaudampfschifffahrt")
                          .arg(number)}});
        return {pack};
    }

    Browser m_browser;
    const ServerProcess m_server;

private slots:
    void threeTakeTurnsAtAGameForTwoAndFindTheirWayBack()
    {
        Phone mum(m_browser, m_server.url);
        for (const QString &step : QStringList{"Start a room", "Tic-tac-toe", "Open the room"})
            mum.tap(step);
        mum.see("is ready. Who are you?");
        mum.type("Mum");
        mum.see("You’re in, Mum!");
        const QString link = m_server.url + mum.step("path").toString();
        Phone ben(m_browser, link);
        ben.type("Ben");
        ben.see("Mum");
        Phone cy(m_browser, link);
        cy.type("Cy");
        cy.see("you are watching");
        mum.tap("Room");
        mum.step("tapAndAgree", "End the game");
        ben.tap("Let Cy play");
        cy.tap("Take a seat");
        mum.tap("Rematch");
        ben.see("you are watching");

        ben.step("visit", "/");
        ben.tap("Memory");
        ben.tap("Play");
        ben.await(".cards");
        ben.step("visit", "/");
        ben.await("a:has-text('Back to my game'):has-text('Memory')");
        ben.inspect("ways-back");
        ben.tapOn("text=Back to the room");
        ben.see("you are watching");
    }

    void familyOpensARoomWithItsOwnChoicesAndJoinsByCode()
    {
        Phone mum(m_browser, m_server.url);
        mum.inspect("start");
        mum.tap("Start a room");
        mum.tap("Memory");
        mum.tap("Food*");
        mum.await(".pack[aria-pressed=true]:has-text('Food')");
        mum.step("choose", "Players", "3");
        mum.step("choose", "Player 3", "Flint · Sharp bot");
        mum.step("choose", "Grid", "3 × 4");
        mum.inspect("setup-room");
        mum.tap("Open the room");
        mum.await("input[autocomplete=nickname]");
        mum.type("Mum");
        mum.see("You’re in, Mum!");
        VERIFY_CONTAINS(
            mum.texts(".chosen-game").join(""),
            QRegularExpression(
                "^Memory Take turns · Food.* · Grid: .*3 × 4.* · 3 players · Sharp bot$"));
        mum.inspect("lobby");
        mum.tap("Change the settings");
        mum.step("choose", "Grid", "3 × 3");
        mum.tap("Play this");
        mum.await(".chosen-game:has-text('3 × 3'):has-text('3 players · Sharp bot')");

        const QString code = mum.texts(".invitation strong").value(0);
        const QString link = QString("http://party.test:%1/rooms/%2").arg(m_server.port).arg(code);
        QCOMPARE(mum.step("scan", ".invitation"), link);
        mum.step("evaluate",
                 "addEventListener('copy', () => window.copied = getSelection().toString())");
        mum.tap("Share");
        mum.see("Link copied");
        QCOMPARE(mum.step("evaluate", "copied.trim()"), link);

        Phone child(m_browser, m_server.url, "ar");
        child.type("abc");
        child.await("[role=alert]:not(:empty)");
        child.type(code.toLower().insert(3, ' '));
        child.await("input[autocomplete=nickname]");
        child.type("سارة");
        child.await(".cards");
        QCOMPARE(child.step("evaluate", "document.dir"), "rtl");
        QCOMPARE(mum.texts(".players li"), QStringList({"Mum 0", "سارة 0", "Flint 0"}));
        child.inspect("memory-arabic");

        // The name is set off, so that the words after it stay in their order.
        mum.tap("Card 1, face down");
        child.tapOn("nav .tab:nth-child(4)");
        child.type("مرحبا Mum!");
        mum.see("\u2068سارة\u2069: \u2068مرحبا Mum!\u2069");
        mum.tap("Room");
        mum.tap("Turn the chat off");
        child.await(".chat > .quiet:visible");
        child.type("مرة أخرى");
        child.await(".toasts p");
        VERIFY_CONTAINS(child.texts(".toasts p").join(""), QRegularExpression("^[^A-Za-z]+$"));
    }

    void wrongOldAndPunctuatedLinks()
    {
        const QString code =
            httpCall(m_server.port, "POST", "/rooms", R"({"room": {"game": "rps"}})")
                .at("room.code")
                .toString();
        Phone phone(m_browser, m_server.url);
        for (const QString &path :
             QStringList{"/rooms/%1/", "/rooms/%1.", "/rooms/%1).", "/%1", "/Rooms/%1"}) {
            phone.step("stray", path.arg(code.toLower()));
            phone.see("You are invited to room " + code);
            QCOMPARE(phone.step("path"), "/rooms/" + code);
        }
        for (const QString &path :
             QStringList{"/rooms/BCD", "/rooms/", "/room", "/packs/none", "/a/b/c"}) {
            phone.step("stray", path);
            phone.see("This link leads nowhere.");
        }
        phone.inspect("wrong-link");
        phone.step("stray", "/play/old");
        phone.see("This link no longer works.");
        phone.step("stray", "/rooms/BCDFGH");
        phone.see("There is no room with that code.");
        phone.type(code);
        phone.see("You are invited to room " + code);
    }

    void browserThatIsTooOldIsToldInItsLanguage()
    {
        Phone phone(m_browser, m_server.url, "de");
        phone.step("prepare", "delete Array.prototype.at");
        phone.step("reload");
        phone.see("Dieser Browser ist zu alt für Parlour.");
        QCOMPARE(phone.texts("button"), QStringList());
    }

    void remoteControlSeesTheHostsPacksAndKeepsTheOneInUse()
    {
        AnnsParty party(m_browser, {"Memory for everyone", "Food*"});
        must(party.ann.stage().services.packs.install(sayings()).wait());
        party.ann.stage().models.moderator.offerRemote(true);
        const CurrentRoom &room = roomOf(party.ann);
        party.ann.waitUntil([&] { return !room.view().desk->remoteKey.isEmpty(); }, "the key");

        Phone remote(m_browser, room.link() + "#remote=" + room.view().desk->remoteKey);
        remote.tap("Quiz*");
        remote.await(".pack[aria-pressed=true]:has-text('Food')");
        remote.step("choose", "Questions", "5");
        remote.tapOn("[role=switch]:has-text('Type the answers')");
        remote.inspect("setup-remote");
        remote.tap("Play this");
        remote.see("Questions: 5 · 20 s each · Typed answers");
        QCOMPARE(room.view().choice.pack, "food");
        QVERIFY(room.view().choice.options["paced"].toBool());

        remote.tap("Memory for everyone*");
        remote.see("Sayings");
    }

    void guestsPractiseOnlyWithWhatTheHostPicks()
    {
        AnnsParty party(m_browser, {"Chin race"});
        Phone ben = party.phoneOf("Ben");
        ben.see("You’re in, Ben!");
        QCOMPARE(ben.texts("a"), QStringList());
        for (const QString &control :
             QStringList{"Teams and options", "Let guests play alone", "First words"})
            party.ann.press(control);
        party.picture("practice");
        party.ann.press("Done");

        ben.tapOn("a:text('Play alone')");
        for (const QString &game : QStringList{"memory", "quiz", "rps", "tictactoe"})
            ben.await(".tile.game-" + game);
        QCOMPARE(ben.texts(".tile").size(), 4);
        ben.inspect("practice");
        ben.tap("Memory");
        ben.await(".pack");
        QCOMPARE(ben.texts(".pack, .mode").size(), 3);
        ben.tap("Play");
        ben.await(".cards");

        for (const QString &control : QStringList{"Teams and options", "Lock the room", "Done"})
            party.ann.press(control);
        party.ann.waitUntil([&] { return roomOf(party.ann).locked(); }, "the lock");
        ben.tap("All games");
        ben.tapOn("a:text('Start page')");
        ben.see("Go to the party");
        ben.step("stray", "/");
        ben.see("You’re in, Ben!");
    }

    void turnedCardsGrowUntilTheirWordsCanBeRead()
    {
        AnnsParty party(m_browser, {"Memory"}, {.size = {360, 640}});
        must(party.ann.stage().services.packs.install(sayings()).wait());
        Phone ben = party.phoneOf("Ben");
        party.awaitMatch();
        roomOf(party.ann).choose(
            {{"game", "memory"},
             {"pack", "sayings"},
             {"options", QVariantMap{{"mode", "versus"}, {"rows", 6}, {"columns", 6}}},
             {"players", QVariantList(2, QVariant::fromValue(PlayerId()))}});
        party.ann.await(cardDown(36));
        const QList<int> cards = party.cardsInPairs();
        const int neighbour = cards.indexOf(1) / 2 == cards.indexOf(2) / 2 ? 7 : 2;
        party.annPlays(cardDown(1));
        party.annPlays(cardDown(neighbour));
        QVERIFY(party.ann.settle());
        party.picture("grown");

        QList<QRectF> faces;
        for (const QQuickItem *item : visibleItems(party.ann.stage().window->contentItem())) {
            if (!item->inherits("QQuickText")
                || !item->property("text").toString().startsWith("Saying "))
                continue;
            faces.append(item->mapRectToScene(item->boundingRect()).normalized());
            QVERIFY(item->property("fontInfo").value<QJSValue>().property("pixelSize").toInt()
                    >= 14);
            QVERIFY(item->property("contentWidth").toReal() <= item->width()
                    && item->property("contentHeight").toReal() <= item->height());
            QVERIFY(QRectF(0, 0, 360, 640).contains(faces.last()));
        }
        QCOMPARE(faces.size(), 2);
        QVERIFY(!faces[0].intersects(faces[1]));

        ben.await(".raised ~ .raised");
        for (const QString &tab : QStringList{"Chat", "Game"})
            ben.tap(tab);
        ben.inspect("grown");
        QCOMPARE(ben.step("evaluate", R"((async () => {
            await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
            const faces = [...document.querySelectorAll('.raised .front')];
            const [one, other] = faces.map((face) => face.getBoundingClientRect());
            return [...faces.map((face) => parseInt(getComputedStyle(face).fontSize) >= 14 && face.firstChild.offsetHeight <= face.offsetHeight),
                    [one, other].every(({ left, right }) => left >= 0 && right <= innerWidth),
                    one.bottom <= other.top + 1 || one.right <= other.left + 1];
        })())"),
                 QJsonArray({true, true, true, true}));
    }
};

PARLOUR_TEST(BrowserRoomsTest)
#include "tst_browserrooms.moc"
