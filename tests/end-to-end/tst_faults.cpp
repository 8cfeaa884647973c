#include "end-to-end/server.h"
#include "games/rng.h"
#include "storage/matches.h"
#include "storage/serverdata.h"
#include "support/crowd.h"
#include "support/smalldisk.h"
#include "support/suite.h"

#include <QDir>
#include <QNetworkProxy>
#include <QStandardPaths>
#include <QTcpServer>

using namespace parlour;
using namespace parlour::test;

class FaultsTest : public QObject
{
    Q_OBJECT

    /// Matches whose log has a gap, or whose result is there without its last move or the reverse.
    static constexpr char halfStored[] = R"(
        SELECT COUNT(*) FROM (
            SELECT (SELECT COUNT(*) FROM entries WHERE match_id = matches.id) AS moves,
                   (SELECT COALESCE(MAX(number), 0) FROM entries WHERE match_id = matches.id) AS last,
                   (SELECT COUNT(*) FROM seats WHERE match_id = matches.id AND state = 'drawn') AS results
            FROM matches) AS each_match
        WHERE moves <> last OR moves > 9 OR (moves = 9) <> (results = 2))";

    static QString haproxy()
    {
        return QStandardPaths::findExecutable("haproxy", {"/usr/sbin", "/usr/local/sbin"});
    }

    /// With the configuration that Parlour ships.
    struct Proxy
    {
        Proxy(quint16 first, quint16 second)
        {
            QTcpServer spare;
            spare.setProxy(QNetworkProxy::NoProxy);
            spare.listen(QHostAddress::LocalHost);
            port = spare.serverPort();
            spare.close();

            const QString at = "=127.0.0.1:%1";
            process.setEnvironment(
                {"PARLOUR_BIND" + at.arg(port), "PARLOUR_SERVER_1" + at.arg(first),
                 "PARLOUR_SERVER_2" + at.arg(second), "PARLOUR_CONNECTIONS=400"});
            process.start(haproxy(),
                          {"-db", "-f", PARLOUR_SOURCE_DIR "/packaging/server/haproxy.cfg"});
            awaitThat(
                [&] {
                    QTcpSocket probe;
                    probe.setProxy(QNetworkProxy::NoProxy);
                    probe.connectToHost(QHostAddress::LocalHost, port);
                    return probe.waitForConnected();
                },
                "HAProxy");
        }

        ~Proxy()
        {
            process.kill();
            process.waitForFinished();
        }

        QProcess process;
        quint16 port = 0;
    };

    static qsizetype socketsOf(const ServerProcess &server)
    {
        const QDir files(QString("/proc/%1/fd").arg(server.processId()));
        return std::ranges::count_if(
                   files.entryInfoList(QDir::System | QDir::Files),
                   [](const QFileInfo &file) { return file.symLinkTarget().contains("socket:"); })
             - 5;
    }

    static void awaitMoves(const Crowd &crowd, int more)
    {
        awaitThat([&, until = crowd.movesSeen() + more] { return crowd.movesSeen() >= until; },
                  "more moves");
    }

    static int count(const QString &location, const QString &statement)
    {
        return must(Database(serverData(location))
                        .run([&](Sql &sql) { return sql.value(statement).toInt(); })
                        .wait());
    }

    /// How many matches are stored with fewer moves than a player was told of. -1 for a damaged
    /// file.
    static int lostIn(const QString &location, const Crowd &crowd)
    {
        return must(
            Database(serverData(location))
                .run([&](Sql &sql) {
                    if (!onPostgres() && sql.value("PRAGMA integrity_check") != "ok")
                        return -1;
                    QMap<QString, int> stored;
                    for (const Sql::Row &row :
                         sql.rows("SELECT match_id, COUNT(*) FROM entries GROUP BY match_id"))
                        stored.insert(row[0].toString(), row[1].toInt());
                    return int(std::ranges::count_if(crowd.told().keys(), [&](const QString &id) {
                        return stored.value(id) < crowd.told()[id];
                    }));
                })
                .wait());
    }

    static void finishAndAudit(Crowd &crowd, const QString &location)
    {
        crowd.windDown();
        awaitThat([&] { return crowd.isDone(); }, "every match to end");
        QCOMPARE(lostIn(location, crowd), 0);
        QCOMPARE(count(location, halfStored), 0);
        QCOMPARE(count(location, "SELECT COUNT(*) FROM entries"), crowd.movesSeen());
        QCOMPARE(count(location, "SELECT COUNT(*) FROM seats WHERE state = 'drawn'"),
                 2 * crowd.movesSeen() / Crowd::movesInMatch);
    }

private slots:
    // PARLOUR_KILLS sets how many.
    void serverLosesNothingToKills()
    {
        const int kills = qEnvironmentVariable("PARLOUR_KILLS", "8").toInt();
        Rng rng("kills", "server");
        ServerProcess server({"--behind-proxy"});
        Crowd crowd(server.port, 20);
        crowd.play(1'000'000, 400);
        for (int kill = 0; kill < kills; ++kill) {
            awaitMoves(crowd, rng.between(1, 40));
            QTest::qWait(rng.between(0, 20));
            server.kill();
            QCoreApplication::processEvents();
            QCOMPARE(lostIn(server.location, crowd), 0);
            server.start();
        }
        finishAndAudit(crowd, server.location);
    }

    void matchesFinishOnTheOtherServerWhenOneIsKilled()
    {
        if (!onPostgres() || haproxy().isEmpty())
            QSKIP("It needs tests/with-postgres and HAProxy.");
        ServerProcess one({"--behind-proxy"});
        ServerProcess two({"--behind-proxy"}, one.location);
        const Proxy proxy(one.port, two.port);

        Crowd crowd(proxy.port, 40);
        crowd.play(1'000'000, 400);
        awaitMoves(crowd, 400);
        QCOMPARE(crowd.retries(), 0);
        QVERIFY(socketsOf(one) >= 10 && socketsOf(two) >= 10);

        one.kill();
        awaitMoves(crowd, 800);
        one.start();
        awaitMoves(crowd, 400);
        two.kill();
        finishAndAudit(crowd, one.location);
    }

    void accountsRoomsAndBoardsAreTheSameFromEachServer()
    {
        const ServerProcess one;
        const ServerProcess two({}, one.location);
        const QByteArray credentials =
            R"({"credentials": {"email": "a@example.org", "password": "long secret", "password_confirmation": "long secret"}})";
        QCOMPARE(httpCall(one.port, "POST", "/sign-up", credentials).status, 201);
        const QString token =
            httpCall(two.port, "POST", "/sign-in", credentials).at("user.token").toString();
        const QByteArrayList signedIn{"Authorization: Bearer " + token.toLatin1()};

        const QString code = httpCall(two.port, "POST", "/rooms",
                                      R"({"room": {"game": "tictactoe", "public": true}})")
                                 .at("room.code")
                                 .toString();
        Guest ann(one.port, code, "'account': '" + token + "'");
        Guest ben(one.port, code, "'name': 'Ben'");
        for (const int cell : {0, 3, 1, 4, 2})
            QCOMPARE((cell < 3 ? ann : ben).sync().play(QString("{'cell': %1}").arg(cell)), "ok");

        for (const QString &target :
             QStringList{"/account", "/rooms", "/stats", "/leaderboards/tictactoe/classic/people"})
            QCOMPARE(httpCall(two.port, "GET", target, {}, signedIn).body,
                     httpCall(one.port, "GET", target, {}, signedIn).body);
        QCOMPARE(httpCall(two.port, "GET", "/rooms").at("rooms.0.code"), code);
        QCOMPARE(httpCall(two.port, "GET", "/leaderboards/tictactoe/classic/people")
                     .at("places.0.score"),
                 3);

        QCOMPARE(httpCall(two.port, "DELETE", "/sign-out", {}, signedIn).status, 204);
        QCOMPARE(httpCall(one.port, "GET", "/account", {}, signedIn).status, 401);
    }

    void playGoesOnAfterPostgresCrashes()
    {
        if (!onPostgres())
            QSKIP("It needs tests/with-postgres.");
        const ServerProcess server({"--behind-proxy"});
        Crowd crowd(server.port, 20);
        crowd.play(1'000'000, 400);
        awaitMoves(crowd, 200);

        QProcess restart;
        restart.start(qEnvironmentVariable("PARLOUR_TEST_POSTGRES_RESTART"), {});
        awaitThat([&] { return restart.state() == QProcess::NotRunning; }, "the restart");
        QCOMPARE(restart.exitCode(), 0);
        awaitMoves(crowd, 200);
        QVERIFY(crowd.retries() > 0);
        finishAndAudit(crowd, server.location);
    }

    void playGoesOnOnceAFullDiskHasRoomAgain()
    {
        if (smallDisk().isEmpty())
            QSKIP("It needs tests/with-small-disk.");
        ServerProcess server({"--behind-proxy"}, smallDisk() + "/server.db");
        Crowd crowd(server.port, 10);
        crowd.play(1'000'000, 400);
        awaitMoves(crowd, 20);
        {
            const Ballast ballast;
            awaitThat([&] { return crowd.retries() >= 20; }, "moves to be refused");
        }
        VERIFY_CONTAINS(server.log(), "disk is full");
        awaitMoves(crowd, 100);
        finishAndAudit(crowd, server.location);
    }

    void backupUnderLoadIsWholeAndRestoresAnywhere()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("backup.db");
        const ServerProcess server({"--behind-proxy"});
        Crowd crowd(server.port, 10);
        crowd.play(1'000'000, 400);
        awaitMoves(crowd, 300);

        QProcess backup;
        backup.start(PARLOUR_BIN_DIR "/parlour-server",
                     {"--database", server.location, "backup", file});
        awaitThat([&] { return backup.state() == QProcess::NotRunning; }, "the backup");
        QVERIFY2(backup.exitCode() == 0, backup.readAllStandardError().constData());
        finishAndAudit(crowd, server.location);
        VERIFY_CONTAINS(server.chore({"backup", file}).errors, "exists already");
        VERIFY_CONTAINS(runProgram("parlour-server", {"--database", folder.filePath("typo.db"),
                                                      "backup", file + ".2"})
                            .errors,
                        "There is no database");

        ServerProcess next;
        VERIFY_CONTAINS(next.chore({"restore", file}).errors, "Stop it first");
        next.kill();
        QCOMPARE(next.chore({"restore", file}).out, "Restored.\n");
        QVERIFY(count(next.location, "SELECT COUNT(*) FROM entries") >= 300);
        QCOMPARE(count(next.location, halfStored), 0);
        VERIFY_CONTAINS(next.chore({"restore", file}).out, "What was there before is in");
    }
};

PARLOUR_TEST(FaultsTest)
#include "tst_faults.moc"
