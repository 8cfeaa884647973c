#include "authoring/packfile.h"
#include "net/host/host.h"
#include "storage/sharing.h"
#include "support/packfiles.h"
#include "ui/party.h"

using namespace parlour;
using namespace parlour::test;

/// Someone with only a phone and a server's address. The server is on the real clock.
class BrowserAloneTest : public QObject
{
    Q_OBJECT

    static constexpr char countTones[] = R"(
        window.tones = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (at) { ++window.tones; start.call(this, at); };)";

    const QTemporaryDir m_folder;
    SystemClock m_clock;
    Services m_services{{m_folder.path()}, m_clock};
    host::Host m_server{m_services.database, m_clock, {.fixedSeed = "7"}};
    const QString m_address =
        "http://127.0.0.1:" + QString::number(must(m_server.listen(QHostAddress::LocalHost, 0)));
    Browser m_browser;

private slots:
    void thingsHaveTheirOwnQuestionAndTheirWholeLabel()
    {
        const QTemporaryDir folder;
        PackBundle bundle = must(readPackAt(writeColourDeck(folder.path()))).bundle;
        Pack &pack = bundle.pack;
        pack.kind = PackKind::Faces;
        pack.title = "Pots";
        pack.gameTitle = "Up close";
        pack.question = "What is this detail?";
        const QString label = QString("Thrown on a slow wheel. ").repeated(17) + "The end.";
        for (const Card &card : std::exchange(pack.cards, {}))
            pack.faces.append({.name = card.side.name, .image = card.side.image, .about = label});
        SharingRepository sharing(m_services.database);
        must(sharing.add(bundle, Sharing{Audience::Public}).wait());

        Phone details(m_browser, m_address);
        details.tapOn(".tile.game-chin");
        details.tap("Pots");
        details.tapOn(".setup .accent");
        details.await("input[placeholder='What is this detail?']");
        QCOMPARE(details.texts("h1"), QStringList{"Up close"});
        details.inspect("things");

        Phone pairs(m_browser, m_address);
        pairs.tapOn(".tile.game-memory");
        pairs.tap("Free play");
        pairs.tap("Pots");
        pairs.tapOn(".setup .accent");
        pairs.step("playOn", "[data-state=found]");
        VERIFY_CONTAINS(pairs.texts(".fact").value(0), "The end.");
        // A card that is still turning back shows its word.
        pairs.step("evaluate",
                   "Promise.allSettled(document.getAnimations().filter((one) => "
                   "one instanceof CSSTransition).map((one) => one.finished)).then(() => 0)");
        pairs.inspect("long-label");
        must(m_services.packs.remove(bundle.pack.id).wait());
    }

    // Chromium without a desktop has no voices, so the page is given two that only take notes.
    void storyIsReadAloudWithTheDevicesOwnVoiceOnly()
    {
        Phone phone(m_browser, m_address);
        const auto begin = [&] {
            phone.tapOn(".tile.game-quest");
            phone.tap("Teddy and the Moon");
            phone.tapOn(".setup .accent");
            phone.await(".way img");
        };
        phone.step("prepare", R"(
            window.told = [];
            window.voices = [{ lang: "en-US", localService: false }];
            window.SpeechSynthesisUtterance = function (text) { this.text = text; };
            speechSynthesis.getVoices = () => window.voices;
            speechSynthesis.speak = ({ text, voice }) => window.told.push(`${voice.lang} ${text}`);)");
        phone.step("reload");
        begin();
        QCOMPARE(phone.step("evaluate", "document.querySelector('.aloud').hidden"), true);

        phone.step("evaluate", "voices.push({lang: 'en-GB', localService: true}), "
                               "speechSynthesis.dispatchEvent(new Event('voiceschanged'))");
        phone.tap("Read aloud");
        phone.inspect("read-aloud");
        QStringList expected = phone.texts(".story p") + phone.texts(".way");
        QCOMPARE(phone.step("evaluate", "told")
                     .toVariant()
                     .toStringList()
                     .replaceInStrings(QRegularExpression(R"(\s+)"), " "),
                 expected.replaceInStrings(QRegularExpression("^"), "en-GB ")
                     .replaceInStrings(QRegularExpression(R"(\s+)"), " "));
    }

    void eachTwistIsPlayedToItsEnd_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("rule");
        QTest::newRow("wild") << "4"
                              << "One card is wild";
        QTest::newRow("threes") << "7"
                                << "Find three cards";
        QTest::newRow("sounds") << "10"
                                << "Listen to each card";
        QTest::newRow("trades") << "13"
                                << "they trade places";
    }

    void eachTwistIsPlayedToItsEnd()
    {
        QFETCH(QString, level);
        QFETCH(QString, rule);
        Phone phone(m_browser, m_address);
        phone.tapOn(".tile.game-memory");
        phone.step("choose", "Level", level);
        phone.tapOn(".setup .accent");
        phone.await(".fact:has-text('" + rule + "')");
        phone.step("playOn");
        phone.see("Next level");
    }

    void animalsAreAnsweredWithPictures()
    {
        Phone phone(m_browser, m_address);
        phone.tapOn(".tile.game-chin");
        phone.tap("Multiple choice");
        phone.tap("Animal chins");
        phone.tapOn("[data-control='Picture answers']");
        phone.tapOn(".setup .accent");
        phone.await(".portraits button:nth-child(4) img");
        phone.inspect("picture-answers");
    }

    void eachGameIsPlayedToItsEndAndLoadsLittle_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("midway");
        QTest::newRow("memory") << "memory"
                                << "hi"
                                << "[data-state=found]";
        QTest::newRow("chin") << "chin"
                              << "uk"
                              << ".bad:not(:empty)";
        QTest::newRow("quest") << "quest"
                               << "pl"
                               << ".way:not(:has(.pin))";
        QTest::newRow("rps") << "rps"
                             << "zh"
                             << "figcaption:not(:empty)";
        QTest::newRow("tictactoe") << "tictactoe"
                                   << "tr"
                                   << "[data-mark=o]";
        QTest::newRow("quiz") << "quiz"
                              << "ar"
                              << ".board .onward";
    }

    void eachGameIsPlayedToItsEndAndLoadsLittle()
    {
        QFETCH(QString, game);
        QFETCH(QString, locale);
        QFETCH(QString, midway);
        Phone phone(m_browser, m_address, locale);
        QCOMPARE(phone.step("evaluate", "document.documentElement.lang"), locale);
        phone.inspect("start-" + locale);
        phone.tapOn(".tile.game-" + game);
        phone.await(".setup .accent");
        phone.inspect("setup-" + game);
        phone.tapOn(".setup .accent");
        phone.await(".board :is(button, input):visible");
        phone.inspect("alone-" + game + "-first");
        phone.step("playOn", midway);
        phone.inspect("alone-" + game);
        phone.step("playOn");
        phone.inspect("alone-" + game + "-end");

        const QJsonValue weight = phone.step("weight");
        qInfo("%d bytes", weight["bytes"].toInt());
        QVERIFY(weight["bytes"].toInt() > 50'000 && weight["bytes"].toInt() < 150'000);
        for (const QString &other : gameIds())
            QCOMPARE(weight["paths"].toArray().contains("/guest/games/" + other + ".js"),
                     other == game);
    }

    void bestsLevelsAndTheMuteAreKeptInTheBrowser()
    {
        Phone phone(m_browser, m_address);
        phone.step("prepare", countTones);
        phone.tap("Memory");
        phone.tap("Play");
        phone.step("playOn");
        QVERIFY(phone.step("evaluate", "tones").toInt() > 12);
        const QString result = phone.texts(".news").value(0);
        VERIFY_CONTAINS(result, QRegularExpression("^Score: [\\d,]+ · \\d:\\d\\d · ★+$"));

        phone.tap("Sound");
        phone.tap("Next level");
        phone.await("[data-state=down]");
        phone.step("reload");
        phone.step("playOn", "[data-state=found]");
        QCOMPARE(phone.step("evaluate", "tones"), 0);

        phone.step("visit", "/");
        phone.tapOn("summary");
        QCOMPARE(phone.texts("details li"),
                 QStringList{"Memory Levels · Animals · Level 1 " + result});
        phone.inspect("bests");
        phone.tapOn("text=Back to my game");
        phone.await("[data-state=found]");
        phone.tap("All games");
        phone.inspect("alone-games");
        phone.tap("Memory");
        phone.await(".setup .accent");
        QCOMPARE(phone.step("evaluate", "document.querySelector('[aria-label=Level]').value"), "2");
        QVERIFY(phone.step("evaluate", "document.querySelector('[aria-label=Level] option').text")
                    .toString()
                    .startsWith("1 ★"));
        phone.tap("Back");
        phone.tap("Tic-tac-toe");
        phone.tap("Ultimate");
        phone.step("choose", "Player 2", "Ponder · Search bot");
        phone.tap("Play");
        phone.await(".ultimate");
        phone.see("Ponder");
    }

    void refusedNameIsDroppedAndTheClockWaitsWhileTheGameIsOutOfSight()
    {
        Phone phone(m_browser, m_address);
        phone.step("evaluate", "localStorage.setItem('parlour/name', 'BOT')");
        phone.tap("Memory");
        phone.tapOn("[role=switch]:has-text('Choose the cards')");
        phone.tap("Food");
        phone.await(".pack[aria-pressed=true]:has-text('Food')");
        phone.tap("Play");
        phone.see("Player");
        phone.step("evaluate", "socket.addEventListener('message', ({ data }) => { const { type, "
                               "paused, choice } = JSON.parse(data);"
                               "if (type === 'view') document.body.dataset.paused = paused;"
                               "if (type === 'room') document.body.dataset.pack = choice.pack; })");
        phone.tap("All games");
        phone.await("[data-paused=true][data-pack=food]");
        phone.tap("Game");
        phone.await("[data-paused=false]");
    }

    void typedQuizFitsAboveTheKeyboardAndPracticeBringsAMissBack()
    {
        Phone phone(m_browser, m_address);
        phone.tap("Quiz");
        phone.tap("Practise");
        phone.tap("Animals");
        phone.tapOn("[role=switch]:has-text('Type the answers')");
        phone.step("choose", "Questions", "5");
        phone.tapOn("summary");
        phone.inspect("setup-typed");
        phone.tap("Play");
        phone.see("Question 1 of 5");
        phone.inspect("typed");
        phone.tap("I don’t know");
        phone.tap("Next");
        phone.see("Question 2 of 6");
    }
};

PARLOUR_TEST(BrowserAloneTest)
#include "tst_browseralone.moc"
