// Each folder beside this file holds what one release wrote, and what it read back. None may
// change.
#include "authoring/packfile.h"
#include "games/probes.h"
#include "storage/accounts.h"
#include "storage/kiosksetup.h"
#include "storage/settings.h"
#include "storage/store.h"
#include "storage/usage.h"
#include "storage/venuescores.h"
#include "support/packfiles.h"
#include "support/suite.h"

#include <QTimeZone>

using namespace parlour;
using namespace parlour::test;

class StoredTest : public QObject
{
    Q_OBJECT

    static inline const QDir releases{PARLOUR_SOURCE_DIR "/tests/releases"};
    static inline const QDateTime when{QDate(2030, 1, 1), QTime(12, 0), QTimeZone::utc()};

    static void writePacks(const QDir &target)
    {
        const QTemporaryDir folder;
        const Pack deck = must(readPackAt(writeColourDeck(folder.path()))).bundle.pack;
        Pack faces = facesOf(6);
        faces.cover = deck.cover;
        for (const int number : indexes(faces.faces.size()))
            faces.faces[number].image = QString("media/%1.png").arg(number);
        Pack story = exampleCampaign();
        story.campaign.quests[0].ambience = story.campaign.quests[1].actionSound = "media/a.wav";
        writeFile(folder.filePath("media/a.wav"),
                  readFile(PARLOUR_SOURCE_DIR "/resources/sounds/tap.wav"));

        Pack quiz{.id = "test-quiz", .kind = PackKind::Quiz, .title = "Test quiz"};
        quiz.questions = {{.text = "Which is red?",
                           .image = "media/0.png",
                           .explanation = "It is rusty.",
                           .right = {"Mars"},
                           .wrong = {"Venus"}},
                          {.text = "dog", .right = {"chien"}}};
        quiz.translations["de"] = {{"Which is red?", "Was ist rot?"}};

        for (const Pack &pack : {deck, faces, story, quiz}) {
            must(writePackJson(folder.path(), writePack(pack)));
            must(zipPackFolder(folder.path(), pack, target.filePath(pack.id + ".parlour")));
        }
    }

    /// A finished and an unfinished match for every setup of the shared suite.
    static void writeMatches(Database &database, const GameKind &kind)
    {
        Probe probe = probeFor(kind.id);
        if (probe.pack) {
            PackBundle bundle{*probe.pack};
            for (const QString &path : probe.pack->media.keys())
                bundle.addMedia(path, path.toUtf8());
            must(PackRepository(database).install(bundle).wait());
            probe.pack = share(bundle.pack);
        }
        for (Setup setup : probe.setups) {
            setup.packRevision = probe.pack ? probe.pack->revision() : QString();
            Match match = must(Match::start(setup, probe.pack));
            Rng rng("release", kind.id);
            playRandomly(match, probe, rng);

            MatchHeader header{newId(), setup, {}, {{"robin"}}, kind.board(setup, probe.pack).key};
            header.players.resize(setup.seats.size());
            MatchRepository matches(database);
            must(matches.save({header, match.log()}, match.result(), when).wait());
            header.id = newId();
            must(matches.save({header, match.log().mid(0, 3)}, std::nullopt, when).wait());
        }
    }

    static void writeDatabase(const QDir &target)
    {
        const QTemporaryDir folder;
        Database database(folder.path());
        ProfileRepository(database).save({"robin", "Robin O’Neill", "fox"});
        SettingRepository(database).set("language", "de");
        SettingRepository(database).set(
            KioskSetup::setting, json::write(KioskSetup{.title = "Museum",
                                                        .tableColour = "#1c4468",
                                                        .accentColour = "#ffc24b",
                                                        .withheld = {"game:rps"},
                                                        .parties = true,
                                                        .hours = QList<OpeningHours>(7),
                                                        .languages = {"de"},
                                                        .server = "https://parlour.example.org",
                                                        .venueKey = "KEY"}));
        AccountRepository(database).create({0, "sam@example.org", "hash", {"sam", "Sam", "owl"}});
        VenueScoreRepository(database).add(
            {"score", "memory/free/4x4", "Kim", 900, Millis(41000), 1});
        UsageRepository(database).add(when, {"memory"}, {2, 1, Millis(90000)});
        for (const QFileInfo &file : target.entryInfoList({"*.parlour"}))
            must(PackRepository(database).install(must(readPackAt(file.filePath())).bundle).wait());
        for (const GameKind &kind : catalogue())
            writeMatches(database, kind);

        // A copy of the whole file, with its own schema and version.
        database.scrub();
        must(database.opening().wait());
        QFile::copy(folder.filePath("parlour.db"), target.filePath("parlour.db"));
    }

    static QJsonObject readMatches(Database &database)
    {
        QJsonObject all;
        for (const PastMatch &past :
             must(HistoryRepository(database).page({"robin"}, 999).wait())) {
            const SavedMatch saved = must(MatchRepository(database).load(past.matchId).wait());
            const Match match =
                must(Match::replay(saved.header.setup, saved.header.pack, saved.log));
            all[past.matchId] = QJsonArray{json::write(past), json::write(match.view(0))};
        }
        return all;
    }

    static QJsonObject readDatabase(const QDir &release)
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("parlour.db"), readFile(release.filePath("parlour.db")));
        Database database(folder.path());
        QJsonObject read{{"opening", must(database.opening().wait()).message},
                         {"settings", must(SettingRepository(database).all().wait())},
                         {"matches", readMatches(database)}};
        const QJsonValue kiosk = must(SettingRepository(database).get(KioskSetup::setting).wait());
        read["kiosk"] = json::write(must(readKioskSetup(kiosk.toObject())));
        read["stats"] = json::write(must(HistoryRepository(database).stats("robin", {}).wait()));
        read["bests"] =
            json::Writer::write(must(ScoreRepository(database).bests("robin", "memory").wait()));
        read["venue"] = json::Writer::write(
            must(VenueScoreRepository(database).top("memory/free/4x4", Ranking::Score, 0).wait()));
        read["plays"] = must(UsageRepository(database).since({}).wait()).value(0).usage.plays;
        read["account"] = must(AccountRepository(database).byEmail("sam@example.org").wait())
                              .value_or(Account())
                              .passwordHash;
        for (const Profile &profile : must(ProfileRepository(database).all().wait()))
            read["profile " + profile.id] = QJsonArray{profile.name, profile.avatar};

        PackRepository packs(database);
        const PackPointer deck = must(packs.current("colours").wait());
        read["packs"] = json::Writer::write(must(packs.list().wait()));
        read["cover"] = QString::fromLatin1(
            must(packs.media(deck->media.value(deck->cover)).wait()).bytes.toBase64());
        return read;
    }

    static QJsonObject readRelease(const QDir &release)
    {
        QJsonObject read = readDatabase(release);
        for (const QFileInfo &file : release.entryInfoList({"*.parlour"})) {
            const Pack pack = must(readPackAt(file.filePath())).bundle.pack;
            read[file.fileName()] =
                QJsonArray{writePack(pack), QJsonArray::fromStringList(pack.media.values())};
        }
        return read;
    }

private slots:
    void thisReleaseHasItsFolder()
    {
        const QDir folder(releases.filePath(PARLOUR_VERSION));
        if (qEnvironmentVariableIsSet("PARLOUR_RECORD") && releases.mkdir(PARLOUR_VERSION)) {
            writePacks(folder);
            writeDatabase(folder);
            writeFile(folder.filePath("read.json"), json::compact(readRelease(folder)) + '\n');
        }
        QVERIFY2(folder.exists("read.json"),
                 "Run this with PARLOUR_RECORD=1, and commit the folder.");
    }

    void everyReleaseStillOpensWhole()
    {
        for (const QString &version : releases.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QDir release(releases.filePath(version));
            const QJsonObject recorded = must(json::parse(readFile(release.filePath("read.json"))));
            const QJsonObject read = readRelease(release);
            QVERIFY(recorded["matches"].toObject().size() >= 20);
            for (const QString &key : recorded.keys())
                QVERIFY2(holdsAllOf(read[key], withOwnRacerOnly(recorded[key], 0)),
                         qPrintable(version + ": " + key));
        }
    }
};

PARLOUR_TEST(StoredTest)
#include "tst_stored.moc"
