#include "end-to-end/server.h"
#include "net/client/roomclient.h"
#include "storage/settings.h"
#include "support/packfiles.h"
#include "support/suite.h"

#include <QSslConfiguration>

#include <deque>

using namespace parlour;
using namespace parlour::test;

class ServerProgramTest : public QObject
{
    Q_OBJECT

    /// The room's link, or the app's error message.
    static QString makeRoom(const ServerProcess &server)
    {
        client::HostClient host{QUrl(server.url)};
        QString outcome;
        host.ask("POST", "/quick-play")
            .then(
                &host,
                [&](const QJsonObject &reply) { outcome = reply["room"]["link"].toString(); },
                [&](const Error &error) { outcome = error.message; });
        awaitThat([&] { return !outcome.isEmpty(); }, "a reply");
        return outcome;
    }

    static QString enter(const QString &link)
    {
        const QTemporaryDir folder;
        Database database(folder.path());
        PackRepository packs(database);
        client::MediaShelf shelf(packs);
        SystemClock clock;
        client::RoomClient room(must(protocol::destinationIn(link)), {.name = "Ann"}, shelf, clock);

        QString outcome;
        connect(&room, &client::RoomClient::entered, [&] { outcome = "entered"; });
        connect(&room, &client::RoomClient::ended,
                [&](const Refusal &why) { outcome = why.message; });
        awaitThat([&] { return !outcome.isEmpty(); }, "the room");
        return outcome;
    }

private slots:
    void commandLineIsAnswered_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");

        QTest::newRow("help") << "--help" << 0 << "reset-password EMAIL";
        QTest::newRow("version") << "--version" << 0 << "parlour-server 0.";
        QTest::newRow("no port") << "--listen 127.0.0.1" << 2 << "127.0.0.1:4741";
        QTest::newRow("unknown chore") << "dance now" << 2 << "add-pack";
        QTest::newRow("two audiences") << "add-pack x --public --private" << 2 << "one of";
        QTest::newRow("no audience") << "share-pack x" << 2 << "--venue";
        QTest::newRow("half of TLS") << "--tls-cert a.pem" << 2 << "go together";
        QTest::newRow("no certificate")
            << "--tls-cert /dev/null --tls-key /dev/null" << 1 << "no PEM certificate";
        QTest::newRow("bad file") << "--database /dev/null/x.db" << 1
                                  << "Cannot open /dev/null/x.db";
        QTest::newRow("no PostgreSQL") << "--database postgres://me:hunter2@/x?host=/dev/null" << 1
                                       << "Cannot open postgres://me@";
    }

    void commandLineIsAnswered()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, says);

        const Finished run = runProgram("parlour-server", QProcess::splitCommand(arguments));
        QCOMPARE(run.status, status);
        VERIFY_CONTAINS(status == 0 ? run.out : run.errors, says);
        QVERIFY(!run.errors.contains("hunter2"));
    }

    void portInUseAndNewerDatabaseAreRefused()
    {
        const ServerProcess server;
        QCOMPARE(server.url, "http://127.0.0.1:" + QString::number(server.port));
        VERIFY_CONTAINS(server.chore({"--listen", QUrl(server.url).authority()}).errors,
                        "Cannot listen on port");

        (onPostgres() ? Sql(QUrl(server.location)) : Sql(server.location))
            .run("INSERT INTO migrations VALUES (999)");
        VERIFY_CONTAINS(server.chore({"remove-pack", "x"}).errors, "newer Parlour");
    }

    void operatorAddsAndRemovesAPackWhileItRuns()
    {
        const ServerProcess server;
        const auto cards = [&] {
            return httpCall(server.port, "GET", "/cards?deck=colours").at("cards").toArray().size();
        };
        const QString deck = writeColourDeck(server.folder.filePath("deck"));

        const QString added = server.chore({"add-pack", deck}).out.trimmed();
        VERIFY_CONTAINS(added, "Added colours: Colours\nPrivate");
        const QString link = added.section(' ', -1);
        VERIFY_CONTAINS(link, server.url + "/play/");
        QCOMPARE(httpCall(server.port, "GET", "/packs/" + link.section('/', -1)).status, 200);
        VERIFY_CONTAINS(server.chore({"list-packs"}).out, link);
        VERIFY_CONTAINS(server.chore({"list-packs", "--url", "parlour.example.org"}).out,
                        "https://parlour.example.org/play/");
        QCOMPARE(cards(), 0);

        VERIFY_CONTAINS(server.chore({"add-pack", deck, "--public"}).out, "Public");
        QCOMPARE(cards(), 6);
        VERIFY_CONTAINS(server.chore({"share-pack", "colours", "--venue", "Museum"}).errors,
                        "no venue");
        QCOMPARE(server.chore({"add-venue", "Museum"}).status, 0);
        VERIFY_CONTAINS(server.chore({"share-pack", "colours", "--venue", "Museum"}).out,
                        "Only the kiosks of Museum");
        QCOMPARE(cards(), 0);
        QCOMPARE(server.chore({"remove-pack", "colours"}).status, 0);
        QCOMPARE(server.chore({"remove-pack", "animals"}).status, 1);

        QFile::remove(deck + "/media/3.png");
        VERIFY_CONTAINS(server.chore({"add-pack", deck}).errors, "cards[3].image");
        QCOMPARE(cards(), 0);
    }

    void operatorResetsAPassword()
    {
        const ServerProcess server;
        const QByteArray robin = "credentials[email]=robin@example.org&credentials[password]=";
        httpCall(server.port, "POST", "/sign-up", robin + "forgotten");
        const QByteArray token = httpCall(server.port, "POST", "/sign-in", robin + "forgotten")
                                     .at("user.token")
                                     .toString()
                                     .toLatin1();

        QCOMPARE(server.chore({"reset-password", "nobody@example.org"}, "a new one\n").status, 1);
        for (const char *tooShort : {"", "a\n", "1234567\n"})
            VERIFY_CONTAINS(server.chore({"reset-password", "Robin@example.org"}, tooShort).errors,
                            "at least 8 characters");
        const Finished reset = server.chore({"reset-password", "Robin@example.org"}, "a new one\n");
        QCOMPARE(reset.status, 0);
        QVERIFY(!QString(reset.out + reset.errors).contains("a new one"));

        QCOMPARE(
            httpCall(server.port, "GET", "/account", {}, {"Authorization: Bearer " + token}).status,
            401);
        QCOMPARE(httpCall(server.port, "POST", "/sign-in", robin + "forgotten").status, 401);
        QCOMPARE(httpCall(server.port, "POST", "/sign-in", robin + "a+new+one").status, 200);
    }

    void matchSurvivesAKill()
    {
        ServerProcess server;
        const QString code =
            httpCall(server.port, "POST", "/rooms", "room[game]=rps").at("room.code").toString();
        Guest ann(server.port, code, "'name': 'Ann'");
        Guest ben(server.port, code, "'name': 'Ben'");
        QCOMPARE(ann.play("{'hand': 'paper'}"), "ok");
        server.kill();
        server.start();

        Guest benAgain(server.port, code, ben.returning());
        QCOMPARE(benAgain.play("{'hand': 'rock'}"), "ok");
        awaitThat([&] { return benAgain.at("view.game.rounds.0.first") == "paper"; }, "the reveal");
        QCOMPARE(Guest(server.port, code, ann.returning()).at("view.game.wins.0"), 1);
    }

    void teamsVotesAndBracketsSurviveAKill_data()
    {
        QTest::addColumn<QString>("room");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("kept");
        QTest::newRow("teams") << "'game': 'memory', 'options': {'mode': 'everyone'}"
                               << "{'cell': 1}"
                               << "view.teams";
        QTest::newRow("votes") << "'game': 'quest', 'options': {'vote': true, 'paced': true}"
                               << "{'choice': 1}"
                               << "view.game.vote.counts";
        QTest::newRow("brackets") << "'game': 'rps', 'options': {'knockout': true, 'seconds': 120}"
                                  << "{'hand': 'rock'}"
                                  << "view.game.bracket";
    }

    void teamsVotesAndBracketsSurviveAKill()
    {
        QFETCH(QString, room);
        QFETCH(QString, move);
        QFETCH(QString, kept);
        ServerProcess server;
        const QString code = httpCall(server.port, "POST", "/rooms",
                                      json::compact(object("{'room': {" + room + "}}")))
                                 .at("room.code")
                                 .toString();
        Guest screen(server.port, code, "'name': 'Screen', 'wish': 'watch'");
        screen.ask("rules", object("{'rules': {'teams': 2}}"));
        std::deque<Guest> players;
        while (players.size() < 4)
            players.emplace_back(server.port, code, "'name': 'Player'");
        screen.ask("start");
        Guest &ann = players.front();
        awaitThat([&] { return ann.at("view.yourMove") == true; }, "the countdown");
        QCOMPARE(ann.play(move), "ok");
        QVERIFY(screen.sync().at(kept).isArray());
        server.kill();
        server.start();

        QCOMPARE(Guest(server.port, code, screen.returning()).sync().at(kept), screen.at(kept));
        Guest annAgain(server.port, code, ann.returning());
        for (const QString &path : QStringList{"view.game", "view.team"})
            QCOMPARE(annAgain.sync().at(path), ann.at(path));
    }

    void appJoinsFromItsCommandLine()
    {
        const ServerProcess server;
        const HttpReply room = httpCall(server.port, "POST", "/rooms", "room[game]=rps");
        const Guest ann(server.port, room.at("room.code").toString(), "'name': 'Ann'");
        {
            Database database(server.folder.filePath("app"));
            SettingRepository(database).set("room/name/guest", "Robin");
        }

        const RunningApp app({"--data-dir", server.folder.filePath("app"), "--join",
                              room.at("room.link").toString()});
        awaitThat([&] { return ann.at("match").isObject(); }, "the app to join");
        QCOMPARE(ann.at("match.players.1.name"), "Robin");
    }

    void tlsWorksOnlyWithACertificateThatTheAppTrusts()
    {
        const QTemporaryDir folder;
        const QString certificate = folder.filePath("cert.pem");
        const QString key = folder.filePath("key.pem");
        QCOMPARE(
            QProcess::execute(
                "openssl",
                QString(
                    "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test "
                    "-addext subjectAltName=IP:127.0.0.1")
                        .split(' ')
                    << "-out" << certificate << "-keyout" << key),
            0);
        const ServerProcess server({"--tls-cert", certificate, "--tls-key", key});
        QVERIFY(server.url.startsWith("https://"));

        VERIFY_CONTAINS(makeRoom(server), "is not safe");
        VERIFY_CONTAINS(enter(server.url + "/rooms/BCDFGH"), "is not safe");
        QCOMPARE(httpCall(server.port, "GET", "/health").status, 0);

        QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
        QVERIFY(trusting.addCaCertificates(certificate));
        QSslConfiguration::setDefaultConfiguration(trusting);
        const QString link = makeRoom(server);
        QVERIFY2(link.startsWith(server.url + "/rooms/"), qPrintable(link));
        QCOMPARE(enter(link), "entered");
        VERIFY_CONTAINS(enter(QString(link).replace("127.0.0.1", "localhost")), "is not safe");
    }
};

PARLOUR_TEST(ServerProgramTest)
#include "tst_server.moc"
