#include "end-to-end/server.h"
#include "support/fixtures.h"
#include "support/smalldisk.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;

class RestoringTest : public QObject
{
    Q_OBJECT

    static inline const QByteArray robin =
        "credentials[email]=robin@example.org&credentials[password]=12345678";

    /// Leaves it stopped, with one account.
    static void backUp(ServerProcess &server, const QString &file)
    {
        httpCall(server.port, "POST", "/sign-up", robin);
        QCOMPARE(server.chore({"backup", file}).status, 0);
        QCOMPARE(server.stop(SIGTERM), 0);
    }

    static bool robinSignsIn(ServerProcess &server)
    {
        server.start();
        return httpCall(server.port, "POST", "/sign-in", robin).status == 200;
    }

    static Finished app(const QString &data, const QStringList &flags)
    {
        return runProgram("parlour", QStringList{"--data-dir", data} + flags, "2468");
    }

    static void damage(const QString &file, const QString &how)
    {
        QByteArray bytes = readFile(file);
        if (how == "emptied")
            bytes.clear();
        else if (how == "cut short")
            bytes.truncate(bytes.size() / 2);
        else
            bytes.replace(how == "header" ? 0 : 8192, 40000, QByteArray(40000, 'x'));
        writeFile(file, bytes);
    }

    static void addDamageRows()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"emptied", "cut short", "header", "middle"})
            QTest::newRow(how) << how;
    }

private slots:
    void serverIsRestoredOverADamagedDatabase_data() { addDamageRows(); }

    void serverIsRestoredOverADamagedDatabase()
    {
        QFETCH(QString, how);
        ServerProcess server;
        const QString backup = server.folder.filePath("backup.db");
        backUp(server, backup);
        damage(server.location, how);
        const QByteArray damaged = readFile(server.location);

        QCOMPARE(server.chore({"restore", PARLOUR_SOURCE_DIR "/README.md"}).status, 1);
        QCOMPARE(readFile(server.location), damaged);
        const Finished restored = server.chore({"restore", backup});
        QVERIFY2(restored.status == 0, qPrintable(restored.errors));
        QCOMPARE(readFile(restored.out.section('\n', 0, 0).section(' ', -1)), damaged);
        QVERIFY(robinSignsIn(server));
    }

    void appIsRestoredOverADamagedDatabaseWithItsDrafts_data() { addDamageRows(); }

    void appIsRestoredOverADamagedDatabaseWithItsDrafts()
    {
        QFETCH(QString, how);
        const QTemporaryDir folder;
        const QString data = QDir::current().relativeFilePath(folder.filePath("data"));
        const QString backup = folder.filePath("backup.db");
        QCOMPARE(app(data, {"--set-pin"}).status, 0);
        writeFile(data + "/drafts/zoo/media/öwl.jpg", "THE OWL");
        QCOMPARE(app(data, {"--backup", backup}).status, 0);
        QVERIFY(QDir(data + "/drafts").removeRecursively());
        writeFile(data + "/drafts/farm/pack.json", "A LATER DRAFT");
        damage(data + "/parlour.db", how);

        const Finished restored = app(data, {"--restore", backup});
        QVERIFY2(restored.status == 0, qPrintable(restored.errors));
        QVERIFY(readFile(data + "/parlour.db").contains("$argon2id$"));
        QCOMPARE(readFile(data + "/drafts/zoo/media/öwl.jpg"), "THE OWL");

        const QStringList kept = filesHolding(folder.path(), "A LATER DRAFT");
        QCOMPARE(kept.size(), 1);
        QCOMPARE(app(data, {"--restore", folder.filePath(kept[0])}).status, 0);
        QCOMPARE(readFile(data + "/drafts/farm/pack.json"), "A LATER DRAFT");
    }

    void backupOnReadOnlyMediaIsRestored()
    {
        if (smallDisk().isEmpty())
            QSKIP("It needs tests/with-small-disk.");
        ServerProcess server;
        const QString data = server.folder.filePath("app");
        backUp(server, smallDisk() + "/backup.db");
        QVERIFY(QFile::copy(server.location, smallDisk() + "/copied.db"));
        QCOMPARE(app(data, {"--set-pin"}).status, 0);
        QCOMPARE(app(data, {"--backup", smallDisk() + "/app.db"}).status, 0);
        QCOMPARE(QProcess::execute("mount", {"-o", "remount,bind,ro", smallDisk()}), 0);

        for (const char *name : {"/backup.db", "/copied.db"})
            VERIFY_CONTAINS(server.chore({"restore", smallDisk() + QLatin1String(name)}).out,
                            server.folder.path());
        QVERIFY(robinSignsIn(server));
        VERIFY_CONTAINS(app(data, {"--restore", smallDisk() + "/app.db"}).out, data);
    }

    void appsBackupNeverReplacesAServersData()
    {
        ServerProcess server;
        backUp(server, server.folder.filePath("server-backup.db"));
        const QString data = server.folder.filePath("app");
        const QString backup = server.folder.filePath("app-backup.db");
        QCOMPARE(app(data, {"--set-pin"}).status, 0);
        QCOMPARE(app(data, {"--backup", backup}).status, 0);

        VERIFY_CONTAINS(server.chore({"restore", backup}).errors, "is the app’s backup");
        // Release 0.1.0 left no mark, and an app that only a guest has used has next to nothing.
        Sql(backup).run("DELETE FROM settings");
        VERIFY_CONTAINS(server.chore({"restore", backup}).errors, "No server has ever run");
        VERIFY_CONTAINS(app(data, {"--restore", server.folder.filePath("server-backup.db")}).errors,
                        "is a server’s backup");
        QVERIFY(robinSignsIn(server));

        const QByteArray before = readFile(data + "/parlour.db");
        VERIFY_CONTAINS(
            runProgram("parlour-server", {"--database", data + "/parlour.db", "list-packs"}).errors,
            "the app’s data");
        QCOMPARE(readFile(data + "/parlour.db"), before);
    }

    void emptyDatabaseIsRefusedAndANewOneIsAnnounced()
    {
        ServerProcess server;
        QCOMPARE(server.stop(SIGTERM), 0);
        VERIFY_CONTAINS(server.log(), "Made a new, empty database");
        damage(server.location, "emptied");
        const Finished refused = server.chore({"--listen", "127.0.0.1:0"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "restore a backup");
    }

    void commandWithAMistypedDatabaseMakesNone()
    {
        const QTemporaryDir folder;
        for (const QString &command :
             QStringList{"add-pack x", "list-packs", "share-pack x --public", "remove-pack x",
                         "add-venue x", "remove-venue x", "reset-password x",
                         "backup " + folder.filePath("x")}) {
            const Finished run =
                runProgram("parlour-server", QStringList{"--database", folder.filePath("srever.db")}
                                                 + command.split(' '));
            VERIFY_CONTAINS(run.errors, "there is no database");
            QVERIFY(QDir(folder.path()).isEmpty());
        }

        const QString backup = folder.filePath("backup.db");
        writeFile(backup, readFile(PARLOUR_SOURCE_DIR "/tests/releases/0.1.0/server.db"));
        VERIFY_CONTAINS(
            runProgram("parlour-server",
                       {"--database", folder.filePath("typo/server.db"), "restore", backup})
                .errors,
            "there is no database");
    }
};

PARLOUR_TEST(RestoringTest)
#include "tst_restoring.moc"
