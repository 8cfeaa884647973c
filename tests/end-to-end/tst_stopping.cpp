#include "end-to-end/server.h"
#include "storage/settings.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QDir>

using namespace parlour;
using namespace parlour::test;

class StoppingTest : public QObject
{
    Q_OBJECT

    static void addSignalRows()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("Ctrl+C") << SIGINT;
    }

    static QStringList allIn(const QString &folder)
    {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    /// Its guest has a name, and so can join a room with no typing.
    static QString newDataFolder(const ServerProcess &server)
    {
        QString folder = server.folder.filePath("app");
        Database database(folder);
        SettingRepository(database).set("room/name/guest", "Wilhelmina");
        return folder;
    }

    /// An app is known to be up and running once it has joined a room.
    static std::unique_ptr<RunningApp> startApp(const ServerProcess &server, const QString &data,
                                                const QString &temporary = {})
    {
        const HttpReply room = httpCall(server.port, "POST", "/rooms", "room[game]=rps");
        const Guest ann(server.port, room.at("room.code").toString(), "'name': 'Ann'");
        auto app = std::make_unique<RunningApp>(
            QStringList{"--data-dir", data, "--join", room.at("room.link").toString()}, temporary);
        awaitThat([&] { return ann.at("match").isObject(); }, "the app to join");
        return app;
    }

private slots:
    void serverLeavesOneWholeFile_data() { addSignalRows(); }

    void serverLeavesOneWholeFile()
    {
        QFETCH(int, signal);
        ServerProcess server;
        for (const char *name : {"a", "b", "c", "d", "e"})
            httpCall(server.port, "POST", "/sign-up",
                     QByteArray("credentials[password]=12345678&credentials[email]=") + name
                         + "@example.org");
        const Guest ann(
            server.port,
            httpCall(server.port, "POST", "/rooms", "room[game]=rps").at("room.code").toString(),
            "'name': 'Ann'");

        QCOMPARE(server.stop(signal), 0);
        QCOMPARE(allIn(server.folder.path()), QStringList{QFileInfo(server.location).fileName()});
        QCOMPARE(Sql(server.location).value("SELECT COUNT(*) FROM accounts"), 5);
    }

    void appLeavesOneWholeFile_data() { addSignalRows(); }

    void appLeavesOneWholeFile()
    {
        QFETCH(int, signal);
        const ServerProcess server;
        const QString data = newDataFolder(server);
        QCOMPARE(stopProcess(*startApp(server, data), signal), 0);
        QCOMPARE(allIn(data).filter("parlour.db"), QStringList{"parlour.db"});
        QVERIFY(readFile(data + "/parlour.db").contains("room/keys"));
    }

    void killedAppLeavesNoCopyOfTheDatabaseAndTheNextClearsUp()
    {
        const ServerProcess server;
        const QTemporaryDir temporary;
        const QString data = newDataFolder(server);
        // It then plays on a copy.
        QFile::setPermissions(data + "/parlour.db", QFile::ReadOwner);
        QCOMPARE(stopProcess(*startApp(server, data, temporary.path()), SIGKILL), -1);
        QCOMPARE(filesHolding(temporary.path(), "Wilhelmina"), QStringList());
        QVERIFY(!allIn(temporary.path()).filter("parlour").isEmpty());

        QCOMPARE(stopProcess(*startApp(server, data, temporary.path()), SIGTERM), 0);
        QCOMPARE(allIn(temporary.path()).filter("parlour"), QStringList());
    }
};

PARLOUR_TEST(StoppingTest)
#include "tst_stopping.moc"
