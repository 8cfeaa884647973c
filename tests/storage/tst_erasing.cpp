#include "packs/scratchfolder.h"
#include "storage/backup.h"
#include "storage/migrations.h"
#include "storage/results.h"
#include "storage/settings.h"
#include "storage/store.h"

using namespace parlour;
using namespace parlour::test;

class ErasingTest : public QObject
{
    Q_OBJECT

    struct Device
    {
        /// Of the data folder's files, and a new backup.
        QStringList holders(const QByteArray &bytes)
        {
            must(database.opening().wait());
            const QString backup = folder.filePath("backup.db");
            must(backUpTo(folder.path(), backup));
            QStringList found = filesHolding(folder.path(), bytes);
            QFile::remove(backup);
            return found;
        }

        void play(const QString &id, const PackBundle &deck, const std::optional<Result> &result)
        {
            MatchHeader header{id, setupOf("memory", "{}"), {}, {{unnamedId}}, "memory/free/4x4"};
            header.setup.packRevision = deck.pack.revision();
            must(matches.save({header}, result, QDateTime::currentDateTime()).wait());
        }

        QTemporaryDir folder;
        Database database{folder.path()};
        PackRepository packs{database};
        MatchRepository matches{database};
    };

    /// Its one photo runs over many of SQLite's pages.
    static PackBundle deckWithPhoto(const QByteArray &mark, int copies = 20000)
    {
        PackBundle deck = deckOf(8);
        deck.addMedia(deck.pack.cards[0].side.image, mark.repeated(copies));
        return deck;
    }

private slots:
    void everyRevisionOfADeletedPackGoesAndItsScoresStay_data()
    {
        QTest::addColumn<int>("copies");
        QTest::newRow("a small file") << 20'000;
        QTest::newRow("a file too large to write anew at once") << 4'000'000;
    }

    void everyRevisionOfADeletedPackGoesAndItsScoresStay()
    {
        QFETCH(int, copies);
        Device device;
        const PackBundle older = deckWithPhoto("OLDER PHOTO", copies);
        const PackBundle newer = deckWithPhoto("NEWER PHOTO");
        device.packs.install(older);
        device.play("finished", older, won(700, 30));
        device.packs.install(newer);
        device.play("saved", newer, std::nullopt);
        QVERIFY(!device.holders("OLDER PHOTO").isEmpty());

        const PackUse use = must(device.packs.useOf("test-deck").wait());
        QCOMPARE(std::pair(use.savedGames, use.replays), std::pair(1, 1));
        QVERIFY(must(device.packs.remove("test-deck").wait()));
        for (const char *trace : {"ER PHOTO", "About item-3"})
            QCOMPARE(device.holders(trace), QStringList());

        const QList<PastMatch> kept =
            must(HistoryRepository(device.database).page({unnamedId}, 9).wait());
        QCOMPARE(kept.size(), 1);
        QVERIFY(kept[0].score == 700 && !kept[0].replayable);
        QCOMPARE(
            must(ScoreRepository(device.database).top("memory/free/4x4", Ranking::Score).wait())[0]
                .score,
            700);
        VERIFY_CONTAINS(errorOf(device.matches.load("finished").wait()), "no longer stored");
    }

    void withdrawnPackKeepsItsGamesUntilItIsDeleted()
    {
        Device device;
        const PackBundle deck = deckWithPhoto("THE PHOTO");
        device.packs.install(deck);
        device.play("saved", deck, std::nullopt);
        device.packs.withdraw("test-deck");
        QVERIFY(must(device.packs.list().wait()).isEmpty());
        QCOMPARE(must(device.matches.load("saved").wait()).header.pack->cards.size(), 8);
        QCOMPARE(must(device.packs.leftovers().wait()).value(0).id, "test-deck");

        QVERIFY(must(device.packs.remove("test-deck").wait()));
        QCOMPARE(device.holders("THE PHOTO"), QStringList());
    }

    void deletedProfileTakesItsNameAndItsSignInWithIt()
    {
        Device device;
        ProfileRepository profiles(device.database);
        profiles.save({"w", "Wilhelmina", "fox"});
        SettingRepository(device.database).set("account/w", "wilhelmina@example.org");
        const MatchHeader shared{
            "m", setupOf("rps", "{}", {"", ""}), {}, {{"w", "Wilhelmina"}, {unnamedId}}, "rps/a"};
        device.matches.save({shared}, Result(2), QDateTime::currentDateTime());
        QVERIFY(!device.holders("ilhelmina").isEmpty());

        must(profiles.remove("w").wait());
        QCOMPARE(device.holders("ilhelmina"), QStringList());
        QVERIFY(must(device.matches.find("m").wait()));
    }

    void deletedResultTakesEveryonesNamesWithIt()
    {
        Device device;
        ResultRepository results(device.database);
        const MatchHeader header{
            "m", setupOf("rps", "{}", {"", ""}), {}, {{{}, "Wilhelmina"}, {{}, "Ben"}}, "rps/a"};
        results.keep(header, {{Outcome::Won, 3}, {Outcome::Lost, 0}}, unnamedId,
                     QDateTime::currentDateTime());
        QCOMPARE(must(results.find("m").wait())->result[0].score, 3);
        QVERIFY(must(HistoryRepository(device.database).page({unnamedId}, 9).wait())[0].hosted);
        QCOMPARE(must(HistoryRepository(device.database).tally(unnamedId, {}).wait()).lost, 0);

        must(results.remove("m").wait());
        QCOMPARE(device.holders("ilhelmina"), QStringList());
    }

    void copyThatAnUpdateMadeGoesWithTheFirstDeletion()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("parlour.db"),
                  readFile(PARLOUR_SOURCE_DIR "/tests/releases/0.1.0/parlour.db"));
        Database database(folder.path());
        must(database.opening().wait());
        QVERIFY(filesHolding(folder.path(), "Neill").join(' ').contains(beforeMigration));
        must(backUpTo(folder.path(), folder.filePath("parlour.db.before-vacation")));
        must(ProfileRepository(database).remove("robin").wait());
        QCOMPARE(filesHolding(folder.path(), "Neill"), QStringList{"parlour.db.before-vacation"});
    }

    void devicesSignInBecomesThatOfTheProfileThatPlayedLast()
    {
        const QTemporaryDir folder;
        const QJsonObject server =
            object("{'host': 'https://a.example', 'user': {'token': 'TOKEN'}}");
        {
            Sql old(folder.filePath("parlour.db"));
            migrate(old, migrations().first(3));
            writeSetting(old, "server", server);
            writeSetting(old, "profile", "robin");
        }
        Database database(folder.path());
        const QJsonObject settings = must(SettingRepository(database).all().wait());
        QCOMPARE(settings["account/robin"], server);
        QCOMPARE(settings["server"], object("{'host': 'https://a.example'}"));
    }

    void sweepSparesTheFoldersOfRunningPrograms()
    {
        const QTemporaryDir folder;
        const ScratchFolder inUse(folder.path());
        writeFile(inUse.filePath("photo.jpg"), "IN USE");
        writeFile(folder.filePath(".parlour-scratch-killed/lock"), {});
        writeFile(folder.filePath(".parlour-scratch-killed/files/photo.jpg"), "LEFT BEHIND");
        const auto swept = [&] {
            ScratchFolder::sweep(folder.path());
            return filesHolding(folder.path(), "LEFT BEHIND").isEmpty();
        };
        QTRY_VERIFY(swept());
        QCOMPARE(filesHolding(folder.path(), "IN USE"), QStringList{"photo.jpg"});
    }
};

PARLOUR_TEST(ErasingTest)
#include "tst_erasing.moc"
