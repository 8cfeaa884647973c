#include "end-to-end/audit.h"
#include "games/rng.h"

using namespace parlour;
using namespace parlour::test;

class FaultsTest : public QObject
{
    Q_OBJECT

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
                        "there is no database");

        ServerProcess next;
        VERIFY_CONTAINS(next.chore({"restore", file}).errors, "Stop it first");
        next.kill();
        QCOMPARE(next.chore({"restore", file}).out, "Restored.\n");
        QVERIFY(countIn(next.location, "SELECT COUNT(*) FROM entries") >= 300);
        QCOMPARE(countIn(next.location, halfStored), 0);
        VERIFY_CONTAINS(next.chore({"restore", file}).out, "What was there before is in");
    }
};

PARLOUR_TEST(FaultsTest)
#include "tst_faults.moc"
