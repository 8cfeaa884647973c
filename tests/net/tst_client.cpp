#include "games/tictactoe/view.h"
#include "net/client/deckfetch.h"
#include "net/client/roomclient.h"
#include "net/relay.h"
#include "net/rig.h"

#include <QTcpServer>
#include <QWebSocketServer>

using namespace parlour;
using namespace parlour::test;

class ClientTest : public QObject
{
    Q_OBJECT

    struct Storage
    {
        QTemporaryDir folder;
        Database database{folder.path()};
        PackRepository packs{database};
        client::MediaShelf shelf{packs};
        ManualClock clock;
    };

    struct Device : Storage
    {
        Device(quint16 port, const QString &code, const QString &name = "Ann")
            : room({QUrl("http://127.0.0.1:" + QString::number(port)), code}, {.name = name}, shelf,
                   clock)
        {
            using client::RoomClient;
            for (const auto signal :
                 {&RoomClient::moveRefused, &RoomClient::refused, &RoomClient::ended})
                connect(&room, signal,
                        [this](const Refusal &why) { problems.append(why.message); });
            connect(&room, &RoomClient::lineAdded,
                    [this](const protocol::ChatLine &line) { chat.append(line.text); });
            awaitThat([this] { return room.isConnected() || !problems.isEmpty(); }, "a welcome");
        }

        QStringList problems;
        QStringList chat;
        client::RoomClient room;
    };

    /// The cards share a few real pictures.
    static PackBundle withPictures(int cards)
    {
        const PackBundle faces = paintedFaces();
        PackBundle deck = deckOf(cards, "deck");
        for (int number = 0; number < cards; ++number)
            deck.addMedia(deck.pack.cards[number].side.image, faces.files.values()[number % 12]);
        return deck;
    }

private slots:
    void moveWhoseAnswerIsLostPlaysOnce()
    {
        Rig rig;
        Relay relay(rig.port);
        const QString code = rig.room("'game': 'memory', 'pack': 'deck'");
        Device ann(relay.serverPort(), code);
        Guest ben = rig.join(code, "Ben");
        awaitThat([&] { return ann.room.update().has_value(); }, "the deal");

        relay.losesReplies = true;
        ann.room.play(object("{'cell': 0}"));
        ann.room.play(object("{'cell': 1}"));
        awaitThat([&] { return ben.at("view.number") == 1; }, "the first move");
        ben.say("Hello?");
        relay.cut();

        awaitThat([&] { return ann.room.update()->view.number == 2; }, "both moves");
        QCOMPARE(ann.room.update()->view.game, ben.sync().at("view.game").toObject());
        QCOMPARE(ann.problems, QStringList());
        QCOMPARE(ann.chat, QStringList({"Ann has joined.", "Ben has joined.", "Hello?"}));
    }

    void everyoneEndsWithTheSameViewHoweverOftenTheLineIsCut()
    {
        Rig rig;
        Relay relay(rig.port);
        const QString code = rig.room("'game': 'tictactoe', 'options': {'ultimate': true}");
        Device first(relay.serverPort(), code);
        Device second(relay.serverPort(), code, "Ben");
        Rng rng("cuts", "test");
        awaitThat([&] { return first.room.update() && second.room.update(); }, "the deal");

        for (int moves = 0; moves < 20; ++moves) {
            client::RoomClient &mover = (moves % 2 == 0 ? first : second).room;
            awaitThat([&] { return mover.isConnected() && mover.update()->view.number == moves; },
                      "a turn");
            const auto view = *json::read<tictactoe::View>(mover.update()->view.game);
            relay.losesReplies = rng.chance(20);
            mover.play(json::write(
                tictactoe::Move{int(view.marks.indexOf('.', view.boards.indexOf('+') * 9))}));

            QTest::qWait(rng.below(3));
            if (relay.losesReplies || rng.chance(20))
                relay.cut();
        }
        awaitThat(
            [&] {
                return first.room.update()->view.number == 20
                    && second.room.update()->view.number == 20;
            },
            "the last move");
        QCOMPARE(first.room.update()->view.game, second.room.update()->view.game);
        QCOMPARE(rig.query("SELECT COUNT(*) FROM entries").toInt(), 20);
        QCOMPARE(first.problems + second.problems, QStringList());
    }

    void picturesAreOnTheShelfBeforeTheirViewAndNeverOnDisk()
    {
        Rig rig;
        must(PackRepository(rig.database).install(withPictures(12)).wait());
        Device ann(rig.port, rig.room("'game': 'memory', 'pack': 'deck', 'seats': ['person']"));
        awaitThat([&] { return ann.room.update().has_value(); }, "the deal");

        const QStringList hashes =
            ann.room.update()->view.game["pictures"].toVariant().toStringList();
        QVERIFY(!hashes.isEmpty());
        for (const QString &hash : hashes) {
            const MediaFile file = must(ann.shelf.find(hash).wait());
            QVERIFY(!file.bytes.isEmpty() && !file.builtIn);
        }
        QCOMPARE(must(ann.packs.missingMedia(hashes).wait()), hashes);
    }

    void decksAreCopiedUpdatedAndRemovedWithTheServers()
    {
        Rig rig;
        PackRepository served(rig.database);
        Storage device;
        client::HostClient host(QUrl("http://127.0.0.1:" + QString::number(rig.port)));
        const QString id = "deck@" + host.host().authority();
        client::DeckFetch::Revisions known;
        const auto fetch = [&] {
            client::DeckFetch fetching(host, device.packs, known);
            std::optional<QString> problem;
            connect(&fetching, &client::DeckFetch::finished,
                    [&](const QString &text) { problem = text; });
            awaitThat([&] { return problem.has_value(); }, "the decks");
            known = fetching.revisions();
            return *problem;
        };

        PackBundle deck = withPictures(600);
        deck.pack.cards[1].match = CardSide{"A word"};
        must(served.install(deck).wait());
        QCOMPARE(fetch(), "");
        PackPointer copy = must(device.packs.current(id).wait());
        QCOMPARE(copy->cards.size(), 600);
        QCOMPARE(copy->cards[1].match->name, "A word");
        QCOMPARE(copy->cards[599].fact, deck.pack.cards[599].fact);
        QCOMPARE(copy->media[copy->cards[599].side.image],
                 deck.pack.media[deck.pack.cards[599].side.image]);

        must(served.install(withPictures(4)).wait());
        QCOMPARE(fetch(), "");
        rig.server.reset();
        VERIFY_CONTAINS(fetch(), "cannot be reached");
        QCOMPARE(must(device.packs.current(id).wait())->cards.size(), 4);

        rig.restart();
        must(served.remove("deck").wait());
        QCOMPARE(fetch(), "");
        QVERIFY(!must(device.packs.current(id).wait()));
    }

    void hostThatSendsNonsenseIsLeftWithAMessage_data()
    {
        QTest::addColumn<QString>("frame");

        QTest::newRow("wrong type") << R"({"type":"view","number":"x"})";
        QTest::newRow("unknown game")
            << R"({"type":"match","id":"1","game":"chess","players":[{},{}]})";
        QTest::newRow("no such seat")
            << R"({"type":"match","id":"1","game":"rps","players":[{},{}],"seat":9})";
        QTest::newRow("too few seats") << R"({"type":"match","id":"1","game":"rps","players":[]})";
        QTest::newRow("too many seats")
            << R"({"type":"room","code":"","members":[],"choice":{"game":"rps","seats":["","",""]}})";
    }

    void hostThatSendsNonsenseIsLeftWithAMessage()
    {
        QFETCH(QString, frame);
        QWebSocketServer liar({}, QWebSocketServer::NonSecureMode);
        QVERIFY(liar.listen(QHostAddress::LocalHost));
        connect(&liar, &QWebSocketServer::newConnection, [&] {
            QWebSocket *socket = liar.nextPendingConnection();
            socket->setParent(&liar);
            for (const QString &text :
                 QStringList{"not JSON", R"({"type":"from a later release"})", frame})
                socket->sendTextMessage(text);
        });

        const Device ann(liar.serverPort(), "BCDFGH");
        QCOMPARE(ann.problems.size(), 1);
        VERIFY_CONTAINS(ann.problems.first(), "The host");
    }

    void givingUpAtAnyPointOfConnectingIsQuiet()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        for (int turns = 0; turns < 24; ++turns) {
            QTcpServer host;
            QVERIFY(host.listen(QHostAddress::LocalHost));
            client::RoomSocket socket(
                {QUrl("http://127.0.0.1:" + QString::number(host.serverPort())), "BCDFGH"});
            for (int turn = 0; turn < turns / 2; ++turn)
                QCoreApplication::processEvents();
            if (turns % 2 == 1)
                host.close();
            socket.close();
            QTRY_VERIFY(
                std::ranges::all_of(QCoreApplication::instance()->findChildren<QWebSocket *>(),
                                    [](const QWebSocket *left) {
                                        return left->state() == QAbstractSocket::UnconnectedState;
                                    }));
            qDeleteAll(QCoreApplication::instance()->findChildren<QWebSocket *>());
        }
    }
};

PARLOUR_TEST(ClientTest)
#include "tst_client.moc"
