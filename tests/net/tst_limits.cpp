#include "fuzz/wire.h"
#include "net/rig.h"

#include <list>

#include <QDirIterator>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class LimitsTest : public QObject
{
    Q_OBJECT

    /// Enters a room with no WebSocket library, so that nothing reads or answers pings for it.
    static void joinByHand(HttpLine &line, const QString &code)
    {
        line.write(
            "GET /rooms/" + code.toLatin1()
            + " HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
              "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n\r\n");
        QCOMPARE(line.next().status, 101);
        const QByteArray hello = R"({"v":1,"type":"hello","name":"Eve"})";
        line.write('\x81' + QByteArray(1, char(0x80 + hello.size())) + QByteArray(4, 1)
                   + masked(hello));
    }

    static QByteArray masked(QByteArray bytes)
    {
        for (char &byte : bytes)
            byte ^= 1;
        return bytes;
    }

private slots:
    void badRequestIsRefusedAtOnce_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");

        const QByteArray post = "POST /rooms HTTP/1.1\r\n";
        const auto withBody = [&](const QByteArray &body) {
            return post + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
        };
        const QByteArray chunked = post + "Transfer-Encoding: chunked\r\n\r\n";
        QTest::newRow("not HTTP") << QByteArray("\x16\x03\x01 hello\r\n\r\n") << 400;
        QTest::newRow("long header") << post + "X: " + QByteArray(9000, 'x') + "\r\n\r\n" << 431;
        QTest::newRow("endless header") << post + QByteArray("X: y\r\n").repeated(9000) << 431;
        QTest::newRow("body announced") << post + "Content-Length: 500000000\r\n\r\n" << 413;
        QTest::newRow("body sent") << withBody(QByteArray(300000, 'x')) << 413;
        QTest::newRow("chunks")
            << chunked + QByteArray("400\r\n" + QByteArray(1024, 'x') + "\r\n").repeated(20) << 413;
        QTest::newRow("chunk header") << chunked + "1;" + QByteArray(20000, 'x') << 431;
        QTest::newRow("two lengths")
            << post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\nxx" << 400;
        QTest::newRow("deep JSON") << withBody("{\"a\":" + QByteArray(5000, '[')) << 400;
        QTest::newRow("deep form")
            << withBody("a" + QByteArray("[a]").repeated(2000) + "=1") << 400;
        QTest::newRow("NUL in path") << QByteArray("GET /media/a%00 HTTP/1.1\r\n\r\n") << 400;
        QTest::newRow("NUL in query") << QByteArray("GET /cards?deck=%00 HTTP/1.1\r\n\r\n") << 400;
    }

    void badRequestIsRefusedAtOnce()
    {
        QFETCH(QByteArray, request);
        QFETCH(int, status);
        const Rig rig;

        HttpLine line(rig.port);
        line.write(request);
        const HttpReply reply = line.next();
        QCOMPARE(reply.status, status);
        QVERIFY(!reply.at("error.message").toString().isEmpty());
        QCOMPARE(rig.call("GET", "/health").status, 200);
    }

    void inputsFromFuzzingAreAllRead()
    {
        int count = 0;
        for (const QString &reader : wireReaders) {
            for (QDirIterator files(PARLOUR_SOURCE_DIR "/tests/fuzz/inputs/" + reader, QDir::Files);
                 files.hasNext(); ++count)
                feedWireReader(reader, readFile(files.next()));
        }
        QVERIFY(count >= 10);
    }

    void requestsMayBeChunkedPipelinedOrSentByTheByte()
    {
        const Rig rig;
        const QByteArray both =
            "POST /rooms HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
            "a\r\nroom[game]\r\n4\r\n=rps\r\n0\r\n\r\nGET /health HTTP/1.1\r\n\r\n";
        HttpLine line(rig.port);
        line.write(both);
        QCOMPARE(line.next().status, 201);
        QCOMPARE(line.next().at("status"), "ok");

        for (const char byte : both) {
            line.write(QByteArray(1, byte));
            line.socket.flush();
            QTest::qWait(1);
        }
        QCOMPARE(line.next().status, 201);
        QCOMPARE(line.next().at("status"), "ok");

        line.write("POST /rooms HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: "
                   "14\r\nConnection: close\r\n\r\n");
        QCOMPARE(line.next().status, 100);
        line.write("room[game]=rps");
        QCOMPARE(line.next().status, 201);
        QCOMPARE(line.next().status, 0);
    }

    void slowAndIdleConnectionsAreClosed()
    {
        const Rig rig({.limits = {.wholeRequest = 50ms, .idleConnection = 1s, .pulse = 100ms}});
        HttpLine slow(rig.port);
        slow.write("GET /health HTT");
        HttpLine idle(rig.port);
        Guest mute(rig.port, "BCDFGH", QString());

        QCOMPARE(slow.next().status, 408);
        QCOMPARE(idle.next().status, 0);
        QCOMPARE(mute.awaitBye(), "too-slow");
    }

    void replyToAClientThatHasGoneReachesNobodyElse()
    {
        const Rig rig;
        for (int attempt = 0; attempt < 5; ++attempt) {
            HttpLine quitter(rig.port);
            quitter.write("POST /sign-in HTTP/1.1\r\n\r\n");
            QTest::qWait(10);
        }
        HttpLine next(rig.port);
        QCOMPARE(rig.call("POST", "/sign-in").status, 401);
        next.write("GET /health HTTP/1.1\r\n\r\n");
        QCOMPARE(next.next().status, 200);
    }

    void connectionsAreLimitedByAddressAndInAll()
    {
        const Rig rig({.limits = {.connections = 5, .connectionsPerAddress = 3}});
        std::list<HttpLine> lines;
        const auto open = [&](const QString &from) {
            lines.emplace_back(rig.port, from).write("GET /health HTTP/1.1\r\n\r\n");
            return lines.back().next().status;
        };
        const auto eventually = [&](const QString &from) {
            awaitThat(
                [&] { return httpCall(rig.port, "GET", "/health", {}, {}, from).status == 200; },
                "room for " + from);
        };

        for (int count = 0; count < 3; ++count)
            QCOMPARE(open("127.0.0.2"), 200);
        QCOMPARE(open("127.0.0.2"), 429);
        QCOMPARE(open("127.0.0.3"), 200);
        while (open("127.0.0.3") == 200) {}
        QVERIFY(lines.size() <= 7);
        QCOMPARE(httpCall(rig.port, "GET", "/health", {}, {}, "127.0.0.4").status, 503);
        lines.clear();
        eventually("127.0.0.2");
    }

    void forwardedAddressIsBelievedOnlyBehindAProxy_data()
    {
        QTest::addColumn<bool>("behindProxy");
        QTest::newRow("direct") << false;
        QTest::newRow("proxied") << true;
    }

    void forwardedAddressIsBelievedOnlyBehindAProxy()
    {
        QFETCH(bool, behindProxy);
        const Rig rig({.limits = {.newRooms = {1, 1h}}, .behindProxy = behindProxy});
        const auto make = [&](const QByteArray &chain) {
            return rig.call("POST", "/rooms", "room[game]=rps", {},
                            {"X-Forwarded-For: " + chain, "X-Forwarded-Proto: https"});
        };
        QCOMPARE(make("192.0.2.1").at("room.link").toString().startsWith("https:"), behindProxy);
        QCOMPARE(make("192.0.2.9, 192.0.2.1").status, 429);
        QCOMPARE(make("192.0.2.2").status, behindProxy ? 201 : 429);
    }

    void roomsAndTheirPeopleAreLimited()
    {
        const Rig rig({.limits = {.rooms = 1, .peoplePerRoom = 2}});
        const QString code = rig.room("'game': 'rps'");
        QCOMPARE(rig.call("POST", "/rooms", "room[game]=rps").code(), "busy");
        const Guest first = rig.join(code, "Ann");
        Guest second = rig.join(code, "Ben", "'wish': 'watch'");
        QCOMPARE(rig.join(code, "Cy").awaitBye(), "room-full");

        second.cut();
        awaitThat([&] { return first.at("room.members.1.away").isDouble(); }, "Ben to be missed");
        QCOMPARE(rig.join(code, "Cy").self("seat"), 1);
    }

    void guessingCodesIsStoppedButMembersGetBack()
    {
        Rig rig({.limits = {.wrongCodes = {3, 2s}}});
        const QString code = rig.room("'game': 'rps'");
        Guest ann = rig.join(code, "Ann");
        for (int guess = 0; guess < 3; ++guess)
            QCOMPARE(rig.join("BBBBBB", "Eve").awaitBye(), "no-room");
        QCOMPARE(rig.join("BBBBBB", "Eve").awaitBye(), "too-many");
        QCOMPARE(rig.join(code, "Eve").awaitBye(), "too-many");

        ann.cut();
        QCOMPARE(Guest(rig.port, code, ann.returning()).self("name"), "Ann");
        rig.pass(2s);
        QCOMPARE(rig.join(code, "Ben").self("seat"), 1);
    }

    void chatIsLimitedForEachPerson()
    {
        Rig rig;
        const QString code = rig.room("'game': 'rps'");
        Guest ann = rig.join(code, "Ann");
        Guest ben = rig.join(code, "Ben");
        for (int line = 0; line < 8; ++line)
            QCOMPARE(ann.say("hello"), "ok");
        QCOMPARE(ann.say("hello"), "too-many");
        QCOMPARE(ben.say(QString(301, 'x')), "bad-text");
        QCOMPARE(ben.say("hush"), "ok");
        rig.pass(1s);
        QCOMPARE(ann.say("sorry"), "ok");
    }

    void floodOrHugeMessageCostsOnlyItsSender()
    {
        const Rig rig({.limits = {.messages = {30, 1h}}});
        const QString code = rig.room("'game': 'rps'");
        Guest ann = rig.join(code, "Ann");
        Guest flooder = rig.join(code, "Eve");
        Guest giant = rig.join(code, "Gus");

        for (int message = 0; message < 40; ++message)
            flooder.socket.sendTextMessage("{}");
        giant.socket.sendTextMessage(QString(9000, 'x'));
        QCOMPARE(flooder.awaitBye(), "too-many");
        QCOMPARE(giant.awaitBye(), "cut off");
        QCOMPARE(giant.socket.closeCode(), QWebSocketProtocol::CloseCodeTooMuchData);
        QCOMPARE(ann.say("still here"), "ok");
    }

    void clientThatNeverReadsIsDropped()
    {
        const Rig rig({.limits = {.unreadOutput = 300000,
                                  .messages = {1000000, 1ms},
                                  .chat = {1000000, 1ms}}});
        const QString code = rig.room("'game': 'rps'");
        Guest ann = rig.join(code, "Ann");
        HttpLine deaf(rig.port);
        joinByHand(deaf, code);
        deaf.socket.setReadBufferSize(1);
        awaitThat([&] { return ann.at("room.members.1").isObject(); }, "the deaf guest");

        // The system's own buffers take some megabytes first.
        const QString frame =
            "{\"v\":1,\"type\":\"chat\",\"text\":\"" + QString(300, QChar(0x4e00)) + "\"}";
        for (int round = 0; round < 400 && !ann.at("room.members.1.away").isDouble(); ++round) {
            for (int line = 0; line < 100; ++line)
                ann.socket.sendTextMessage(frame);
            ann.sync();
            ann.messages.removeIf(
                [](const QJsonObject &message) { return message["type"] == "chat"; });
        }
        QVERIFY(ann.at("room.members.1.away").isDouble());
        QCOMPARE(ann.say("still here"), "ok");
    }

    void silentSocketIsDroppedAndOneThatAnswersPingsIsNot()
    {
        const Rig rig({.limits = {.pulse = 200ms}});
        const QString code = rig.room("'game': 'rps'");
        Guest ann = rig.join(code, "Ann");
        HttpLine dead(rig.port);
        joinByHand(dead, code);
        awaitThat([&] { return ann.at("room.members.1.away").isDouble(); },
                  "the dead socket to go");
        QCOMPARE(ann.say("still here"), "ok");
    }

    void classOfThirtyBehindOneAddressMeetsNoLimit()
    {
        const Rig rig;
        const QString code = rig.room("'game': 'rps'");
        std::list<HttpLine> browsing;
        std::list<Guest> pupils;
        for (int pupil = 0; pupil < 30; ++pupil) {
            const QString name = "Pupil" + QString::number(pupil);
            for (int connection = 0; connection < 6; ++connection)
                browsing.emplace_back(rig.port);
            QCOMPARE(
                rig.call("POST", "/sign-in", "credentials[email]=" + name + "@example.org").status,
                401);
            QCOMPARE(rig.join("BBBBBB", name).awaitBye(), "no-room");
            rig.room("'game': 'tictactoe'");
            QCOMPARE(pupils.emplace_back(rig.port, code, "'account': '" + rig.account(name) + '\'')
                         .say("here"),
                     "ok");
        }
        QCOMPARE(pupils.front().sync().at("room.members").toArray().size(), 30);
    }
};

PARLOUR_TEST(LimitsTest)
#include "tst_limits.moc"
