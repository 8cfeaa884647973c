#include "end-to-end/audit.h"

#include <QDir>
#include <QNetworkProxy>
#include <QStandardPaths>
#include <QTcpServer>

using namespace parlour;
using namespace parlour::test;

class PostgresFaultsTest : public QObject
{
    Q_OBJECT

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

private slots:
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

    void nobodyIsCutOffWhilePostgresPauses()
    {
        if (!onPostgres() || haproxy().isEmpty())
            QSKIP("It needs tests/with-postgres and HAProxy.");
        const ServerProcess one({"--behind-proxy"});
        const ServerProcess two({"--behind-proxy"}, one.location);
        const Proxy proxy(one.port, two.port);
        const QString code =
            httpCall(proxy.port, "POST", "/rooms", "room[game]=rps").at("room.code").toString();
        Guest ann(proxy.port, code, "'name': 'Ann'");
        Guest ben(proxy.port, code, "'name': 'Ben'");

        const QList<Sql::Row> backends =
            Sql(QUrl(one.location))
                .rows("SELECT pid FROM pg_stat_activity WHERE datname = current_database() "
                      "AND backend_type = 'client backend' AND pid <> pg_backend_pid()");
        QCOMPARE(backends.size(), 2);
        const auto signalBackends = [&](int signal) {
            for (const Sql::Row &backend : backends)
                ::kill(backend[0].toInt(), signal);
        };
        {
            signalBackends(SIGSTOP);
            const auto resume = qScopeGuard([&] { signalBackends(SIGCONT); });
            ann.socket.sendTextMessage(R"({"v": 1, "type": "chat", "text": "Still there?"})");
            // Longer than the proxy takes to give a server up, and than TCP's time-out.
            QTest::qWait(7000);
            QCOMPARE(httpCall(proxy.port, "GET", "/health").status, 200);
        }
        QVERIFY(ben.sync().chat().contains("Ann: Still there?"));
        QCOMPARE(ann.play("{'hand': 'rock'}"), "ok");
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
};

PARLOUR_TEST(PostgresFaultsTest)
#include "tst_postgresfaults.moc"
