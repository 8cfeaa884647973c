// tests/releases/0.1.0/server.db was written by that release's server, and server.json has what it
// answered. Its built-in packs were then deleted, as their pictures are not this project's.
#include "end-to-end/server.h"
#include "storage/migrations.h"
#include "storage/tablecopy.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;

class UpgradingTest : public QObject
{
    Q_OBJECT

    static inline const QString release = PARLOUR_SOURCE_DIR "/tests/releases/0.1.0/";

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

    static QString oldDatabaseIn(const QTemporaryDir &folder, bool restored)
    {
        const QString file = folder.filePath("server.db");
        writeFile(file, readFile(release + "server.db"));
        if (!restored && !onPostgres())
            return file;

        QString location = newLocation(folder);
        if (restored)
            runProgram("parlour-server", {"--database", location, "restore", file});
        else
            copyIntoPostgres(file, location);
        return location;
    }

private slots:
    void firstReleasesServerOpensWhole_data()
    {
        QTest::addColumn<bool>("restored");
        QTest::newRow("in place") << false;
        QTest::newRow("restored") << true;
    }

    void firstReleasesServerOpensWhole()
    {
        QFETCH(bool, restored);
        const QTemporaryDir folder;
        const ServerProcess server({}, oldDatabaseIn(folder, restored));
        // A racer is not told the scores of those who are not on the podium.
        const QJsonObject recorded =
            must(json::parse(readFile(release + "server.json")
                                 .replace("ORIGIN", "")
                                 .replace(R"("lost","score":0,"stars")", R"("lost","stars")")));
        const auto get = [&](const QString &target, const QJsonValue &token = {}) {
            HttpReply reply = httpCall(server.port, "GET", target, {},
                                       {"Authorization: Bearer " + token.toString().toLatin1()});
            reply.body.replace(server.url.toLatin1(), "");
            return reply;
        };

        const QJsonValue token =
            httpCall(server.port, "POST", "/sign-in",
                     "credentials[email]=robin@example.org&credentials[password]=a")
                .at("user.token");
        const QJsonObject answers = withOwnRacerOnly(recorded["answers"], {}).toObject();
        QCOMPARE(answers.size(), 6);
        for (const QString &target : answers.keys())
            QVERIFY2(holdsAllOf(get(target, token).at(""), answers[target]), qPrintable(target));

        const QByteArray listed = get("/packs", token).body;
        QVERIFY(listed.contains("\"colours\"") && !listed.contains("test-faces")
                && !listed.contains("last-ferry"));
        QCOMPARE(get("/venue", recorded["venueKey"]).at("packs").toArray().size(), 3);
        const QStringList links = server.chore({"list-packs"}).out.split('\n').filter("/play/");
        QCOMPARE(links.size(), 2);
        QCOMPARE(get("/packs/" + links[0].section('/', -1), token).at("pack.id"), "test-faces");

        Guest robin(server.port, recorded["raceRoom"].toString(),
                    "'account': '" + token.toString() + '\'');
        QCOMPARE(robin.sync().at("view.result").toArray().size(), 4);
        VERIFY_CONTAINS(server.chore({"remove-pack", "test-faces"}).out,
                        "Replays that go with it: 1");
    }
};

PARLOUR_TEST(UpgradingTest)
#include "tst_upgrading.moc"
