#include "end-to-end/server.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QNetworkProxy>
#include <QUrlQuery>

using namespace parlour;
using namespace parlour::test;

class LostDatabaseTest : public QObject
{
    Q_OBJECT

    static inline const QString address = "10.47.41.9";

    static int changeAddress(const QString &how)
    {
        return QProcess::execute("ip", {"address", how, address + "/32", "dev", "lo"});
    }

    static bool isListening()
    {
        QTcpSocket probe;
        probe.setProxy(QNetworkProxy::NoProxy);
        probe.connectToHost(address, 5432);
        return probe.waitForConnected();
    }

private slots:
    // With no time-out, TCP would keep the first request waiting for a quarter of an hour.
    void serverAnswersWhenPostgresVanishesAndCarriesOnWhenItIsBack()
    {
        if (!onPostgres() || !qEnvironmentVariableIsSet("PARLOUR_TEST_OWN_NETWORK"))
            QSKIP("It needs tests/with-postgres and tests/with-own-network.");
        const QTemporaryDir folder;
        const QUrl local(newLocation(folder));
        QCOMPARE(changeAddress("add"), 0);

        // HAProxy puts PostgreSQL's socket file at an address that can be taken away.
        writeFile(
            folder.filePath("relay.cfg"),
            QString(
                "global\n maxconn 20\nlisten relay\n bind %1:5432\n server it %2/.s.PGSQL.5432\n")
                .arg(address, QUrlQuery(local).queryItemValue("host"))
                .toUtf8());
        QProcess relay;
        relay.start("haproxy", {"-db", "-f", folder.filePath("relay.cfg")});
        const auto endRelay = qScopeGuard([&] { stopProcess(relay, SIGKILL); });
        awaitThat(isListening, "the relay");

        ServerProcess server({}, "postgres://parlour@" + address + local.path());
        const auto status = [&] { return httpCall(server.port, "GET", "/packs").status; };
        QCOMPARE(status(), 200);
        QCOMPARE(changeAddress("delete"), 0);
        QCOMPARE(status(), 503);
        QCOMPARE(status(), 503);
        QString log;
        awaitThat([&] { return (log += server.log()).contains("parlour.storage: The database"); },
                  "a line in the log");

        QCOMPARE(changeAddress("add"), 0);
        awaitThat([&] { return status() == 200; }, "the database to be used again");
    }
};

PARLOUR_TEST(LostDatabaseTest)
#include "tst_lostdatabase.moc"
