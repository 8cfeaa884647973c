// Each release's server.db was written by its server, and server.json has what that answered. Its
// built-in packs were then deleted, as their pictures are not this project's.
#include "end-to-end/server.h"
#include "storage/migrations.h"
#include "storage/packs.h"
#include "storage/tablecopy.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <csignal>

using namespace parlour;
using namespace parlour::test;

class UpgradingTest : public QObject
{
    Q_OBJECT

    static inline const QDir releases{PARLOUR_SOURCE_DIR "/tests/releases"};
    static inline const QByteArray robin =
        "credentials[email]=robin@example.org&credentials[password]=";

    static HttpReply ask(const ServerProcess &server, const QString &target,
                         const QJsonValue &token)
    {
        HttpReply reply = httpCall(server.port, "GET", target, {},
                                   {"Authorization: Bearer " + token.toString().toLatin1()});
        reply.body.replace(server.url.toLatin1(), "");
        return reply;
    }

    static QString roomIn(const ServerProcess &server, const QString &fields)
    {
        return httpCall(server.port, "POST", "/rooms",
                        json::compact(object("{'room': {" + fields + "}}")),
                        {"Content-Type: application/json"})
            .at("room.code")
            .toString();
    }

    /// An account with a finished game and a finished quiz, a venue, and every kind of pack.
    static void record(const QDir &release)
    {
        ServerProcess server;
        for (const QFileInfo &pack : release.entryInfoList({"*.parlour"}))
            server.chore(
                {"add-pack", pack.filePath(),
                 pack.baseName() == "test-faces" ? QString("--private") : QString("--public")});
        server.chore({"add-venue", "Museum"});
        httpCall(server.port, "POST", "/sign-up",
                 robin + "password&credentials[password_confirmation]=password");
        const QJsonValue token =
            httpCall(server.port, "POST", "/sign-in", robin + "password").at("user.token");
        const QString hello = "'account': '" + token.toString() + '\'';

        const QString duel = roomIn(server, "'game': 'tictactoe'");
        Guest first(server.port, duel, hello);
        Guest second(server.port, duel, "'name': 'Sam'");
        awaitThat([&] { return first.sync().at("room.playing") == true; }, "the deal");
        for (const int cell : {0, 3, 1, 4, 2})
            QCOMPARE((cell < 3 ? first : second).sync().play(QString("{'cell': %1}").arg(cell)),
                     "ok");

        Guest owner(server.port, roomIn(server, "'game': 'quiz', 'pack': 'test-quiz'"), hello);
        QCOMPARE(owner.ask("start"), "ok");
        awaitThat([&] { return owner.at("view.yourMove") == true; }, "a question");
        QCOMPARE(owner.play("{'action': 'guess', 'text': 'Mars'}"), "ok");
        QCOMPARE(owner.ask("stop"), "ok");

        QJsonObject answers;
        for (const QString &target :
             QStringList{"/matches", "/matches/" + first.at("match.id").toString(),
                         "/matches/" + owner.at("match.id").toString(), "/account", "/stats",
                         "/cards?deck=colours"})
            answers[target] = ask(server, target, token).at("");
        server.stop(SIGTERM);
        writeFile(release.filePath("server.json"),
                  json::compact({{"password", "password"}, {"answers", answers}}) + '\n');

        Sql sql(server.location);
        sql.run("PRAGMA foreign_keys = ON");
        sql.run("UPDATE packs SET position = NULL WHERE built_in = 1");
        dropUnusedPacks(sql);
        sql.run("DELETE FROM settings WHERE name = ?", {"builtInPacks"});
        sql.run("VACUUM INTO ?", {release.filePath("server.db")});
    }

    /// The same rows, under that release's schema.
    static void copyIntoPostgres(const QString &file, const QString &location)
    {
        Sql from(file);
        Sql to{QUrl(location)};
        migrate(to, migrations().first(schemaVersion(from)));
        to.run("DELETE FROM profiles");
        to.run("DELETE FROM uptime");
        for (const QString &table : tableNames()) {
            if (from.value("SELECT 1 FROM sqlite_master WHERE name = ?", {table}).isNull())
                continue;
            for (const Sql::Row &row : from.rows("SELECT * FROM " + table))
                to.run("INSERT INTO " + table + " OVERRIDING SYSTEM VALUE VALUES ("
                           + QStringList(row.size(), "?").join(',') + ')',
                       row);
        }
    }

    static QString oldDatabaseIn(const QTemporaryDir &folder, const QString &version, bool restored)
    {
        const QString file = folder.filePath("server.db");
        writeFile(file, readFile(releases.filePath(version + "/server.db")));
        if (!restored && !onPostgres())
            return file;

        QString location = newLocation(folder);
        if (restored)
            runProgram("parlour-server", {"--database", location, "restore", file});
        else
            copyIntoPostgres(file, location);
        return location;
    }

    static QJsonObject recordedBy(const QString &version)
    {
        // A racer is not told the scores of those who are not on the podium.
        QByteArray text =
            readFile(releases.filePath(version + "/server.json")).replace("ORIGIN", "");
        if (version == "0.1.0")
            text.replace(R"("lost","score":0,"stars")", R"("lost","stars")");
        return must(json::parse(text));
    }

    static QJsonValue signIn(const ServerProcess &server, const QJsonObject &recorded)
    {
        return httpCall(server.port, "POST", "/sign-in",
                        robin + recorded["password"].toString("a").toLatin1())
            .at("user.token");
    }

private slots:
    void initTestCase()
    {
        const QDir newest(releases.filePath(PARLOUR_VERSION));
        if (qEnvironmentVariableIsSet("PARLOUR_RECORD") && !newest.exists("server.db"))
            record(newest);
    }

    void everyReleasesServerGivesTheSameAnswers_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<bool>("restored");
        for (const QString &version : releases.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QTest::addRow("%s in place", qPrintable(version)) << version << false;
            QTest::addRow("%s restored", qPrintable(version)) << version << true;
        }
    }

    void everyReleasesServerGivesTheSameAnswers()
    {
        QFETCH(QString, version);
        QFETCH(bool, restored);
        const QTemporaryDir folder;
        const ServerProcess server({}, oldDatabaseIn(folder, version, restored));
        const QJsonObject recorded = recordedBy(version);
        const QJsonValue token = signIn(server, recorded);
        const QJsonObject answers = withOwnRacerOnly(recorded["answers"], {}).toObject();
        QCOMPARE(answers.size(), 6);
        for (const QString &target : answers.keys())
            QVERIFY2(holdsAllOf(ask(server, target, token).at(""), answers[target]),
                     qPrintable(target));
        const QByteArray listed = ask(server, "/packs", token).body;
        QVERIFY(listed.contains("\"colours\"") && listed.contains("\"animals\"")
                && !listed.contains("test-faces"));
    }

    void aCommandDoesNotUpdateTheDatabaseUnderAnOlderServer()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("server.db");
        writeFile(file, readFile(releases.filePath("0.1.0/server.db")));
        {
            Sql olderServer(file, Sql::Access::Shared);
            olderServer.value("PRAGMA journal_mode = WAL");
            const int version = schemaVersion(olderServer);
            VERIFY_CONTAINS(runProgram("parlour-server", {"--database", file, "list-packs"}).errors,
                            "An older Parlour is running");
            QCOMPARE(schemaVersion(olderServer), version);
        }
        VERIFY_CONTAINS(runProgram("parlour-server", {"--database", file, "list-packs"}).errors,
                        "Earlier releases can no longer open it");
    }

    void firstReleasesOwnPacksBecomePrivate()
    {
        const QTemporaryDir folder;
        const ServerProcess server({}, oldDatabaseIn(folder, "0.1.0", false));
        const QJsonObject recorded = recordedBy("0.1.0");
        const QJsonValue token = signIn(server, recorded);
        QVERIFY(!ask(server, "/packs", token).body.contains("last-ferry"));
        QCOMPARE(ask(server, "/venue", recorded["venueKey"]).at("packs").toArray().size(), 3);
        const QStringList links = server.chore({"list-packs"}).out.split('\n').filter("/play/");
        QCOMPARE(links.size(), 2);
        QCOMPARE(ask(server, "/packs/" + links[0].section('/', -1), token).at("pack.id"),
                 "test-faces");

        Guest racer(server.port, recorded["raceRoom"].toString(),
                    "'account': '" + token.toString() + '\'');
        QCOMPARE(racer.sync().at("view.result").toArray().size(), 4);
        VERIFY_CONTAINS(server.chore({"remove-pack", "test-faces"}).out,
                        "Replays that go with it: 1");
    }
};

PARLOUR_TEST(UpgradingTest)
#include "tst_upgrading.moc"
