#include "authoring/builtinpacks.h"
#include "authoring/checker.h"
#include "authoring/document.h"
#include "authoring/drafts.h"
#include "authoring/import/conversion.h"
#include "authoring/importing.h"
#include "fuzz/files.h"
#include "games/rng.h"

#include <QDirIterator>
#include <QStringEncoder>
#include <sndfile.h>

using namespace parlour;
using namespace parlour::test;

class RoundTripTest : public QObject
{
    Q_OBJECT

    struct RandomPack
    {
        Rng rng;
        QString folder;

        QString text()
        {
            const QStringList pieces{"a",           "Zoë",    " ",    "\n",    "\"",      "\\",
                                     "<img src=x>", "%1",     "李",   "🙂",    "e\u0301", "\t",
                                     "//",          "{name}", "\r\n", "\ufeff"};
            QString made = "x";
            for (int count = rng.below(5); count > 0; --count)
                made += rng.pick(pieces);
            return made;
        }

        QString maybe(const QString &value) { return rng.chance(60) ? value : QString(); }

        QString picture()
        {
            const QByteArray file = pictureOf(QColor::fromHsv(rng.below(360), 200, 200),
                                              rng.chance(50) ? "png" : "jpeg",
                                              {rng.between(1, 40), rng.between(1, 40)});
            return must(writeMedia(folder, must(convertPicture(file, 1024)).bytes));
        }

        QString sound()
        {
            return must(
                writeMedia(folder, must(convertSound(soundOf(SF_FORMAT_AIFF | SF_FORMAT_PCM_16,
                                                             8000, rng.between(1, 2))))
                                       .bytes));
        }

        Pack make(PackKind kind)
        {
            Pack pack{1,
                      text(),
                      kind,
                      text(),
                      maybe(text()),
                      maybe(text()),
                      maybe(picture()),
                      maybe(picture())};
            for (int count = rng.between(1, 5); count > 0 && kind == PackKind::Deck; --count) {
                const auto match =
                    rng.chance(50)
                        ? std::optional(CardSide{text(), maybe(picture()), maybe(sound())})
                        : std::nullopt;
                pack.cards.append({{text(), maybe(picture())},
                                   match,
                                   maybe(sound()),
                                   maybe(text()),
                                   maybe(text())});
            }
            for (int count = rng.between(1, 5); count > 0 && kind == PackKind::Faces; --count)
                pack.faces.append({text(),
                                   {text()},
                                   {text(), text()},
                                   picture(),
                                   {rng.below(300) / 997.0},
                                   rng.between(1, 3),
                                   text(),
                                   text(),
                                   text()});
            if (kind == PackKind::Campaign) {
                pack.campaign = exampleCampaign().campaign;
                pack.campaign.map = maybe(picture());
                for (campaign::Quest &quest : pack.campaign.quests) {
                    quest.opening.description = text();
                    quest.ambience = maybe(sound());
                    quest.position = campaign::Position{rng.below(997) / 997.0, 0.5};
                }
            }
            return pack;
        }
    };

private slots:
    void exportThenImportGivesTheSamePack_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 30; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void exportThenImportGivesTheSamePack()
    {
        QFETCH(int, seed);
        Importing importing;
        const QString folder = importing.scratch.filePath("draft");
        const Pack pack =
            RandomPack{Rng(QString::number(seed), "pack"), folder}.make(PackKind(seed % 3));
        must(writePackJson(folder, writePack(pack)));
        QDir().mkpath(importing.path());
        must(zipPackFolder(folder, pack, importing.path("a.parlour")));

        const Pack back = must(importing.run("a.parlour"));
        QCOMPARE(writePack(back), writePack(pack));
        QCOMPARE(importing.notes(), "");
        for (const MediaUse &use : mediaUses(pack))
            QCOMPARE(importing.media(use.path), readFile(folder + '/' + use.path));
        QCOMPARE(must(readPackAt(importing.path("a.parlour"))).bundle.pack.revision(),
                 must(readPackAt(folder)).bundle.pack.revision());
    }

    void copyOfABuiltInPackPassesAsAnyonesOwn()
    {
        const QTemporaryDir folder;
        const PackBundle original = must(readPackAt(builtInPackFolder("lost-label"))).bundle;
        const Pack copy = must(unpackInto(folder.path(), original, Origin::BuiltIn, {}));
        must(writePackJson(folder.path(), writePack(copy)));
        QCOMPARE(mediaUses(copy).size(), mediaUses(original.pack).size());
        QCOMPARE(checkPack(must(readPackAt(folder.path())), Origin::Outside, quickExploration)
                     .findings.errorCount(),
                 0);
    }

    void packJsonIsReadAsPeopleSaveIt()
    {
        const QString text = "{\r\n // mine\r\n \"format\": 1, \"id\": \"é\", \"kind\": \"Deck\", "
                             "\"title\": \"T\", \"cards\": [{\"name\": \"a\"},],\r\n}";
        const QByteArray utf16 =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text);
        for (const QByteArray &bytes : {text.toUtf8(), utf16, text.toLatin1()})
            QCOMPARE(must(parsePackJson(bytes)).id, "é");
        VERIFY_CONTAINS(errorOf(parsePackJson("{\n\"format\": 1,\n\"id\": run()}")), "Line 3");
        VERIFY_CONTAINS(errorOf(parsePackJson(text.toUtf8().chopped(3))), "not valid JSON");
    }

    void packFromOutsideKeepsNoPathOfItsOwn()
    {
        Importing importing(
            {{"pack.json",
              json::compact(
                  object("{'format': 1, 'id': '../x', 'kind': 'deck', 'title': 'T', 'cards': ["
                         "{'name': 'a', 'image': '../secret.png'}, {'name': 'b', 'image': "
                         "'Media\\\\B.SVG'}]}"))},
             {"../secret.png", pictureOf(Qt::red)},
             {"media/b.svg", "<svg viewBox='0 0 1 1'/>"}});
        const Pack pack = must(importing.run());
        QCOMPARE(cardsOf(pack), QStringList({"a", "b*"}));
        QVERIFY(isSafeMediaPath(pack.cards[1].side.image)
                && pack.cards[1].side.image.endsWith(".png"));
        QVERIFY(Drafts("root").folderOf(pack.id).count('/') == 1);
    }

    void removingAPartRemovesWhatRefersToIt_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("id");

        QTest::newRow("stat") << "stats[1]"
                              << "gold";
        QTest::newRow("item") << "items[0]"
                              << "key";
        QTest::newRow("deed") << "deeds[0]"
                              << "swam";
        QTest::newRow("class") << "classes[1]"
                               << "otter";
        QTest::newRow("quest") << "quests[0]"
                               << "ferry";
        QTest::newRow("scene") << "quests[0].scenes[0]"
                               << "bank";
    }

    void removingAPartRemovesWhatRefersToIt()
    {
        QFETCH(QString, place);
        QFETCH(QString, id);
        Document document(writePack(exampleCampaign()));
        const QByteArray quoted = '"' + id.toUtf8() + '"';
        QVERIFY(json::compact(document.json()).count(quoted) > 1);

        document.removePart(place);
        QVERIFY(!json::compact(document.json()).contains(quoted));
        QVERIFY(!must(readPack(document.json())).campaign.quests.isEmpty());
    }

    void keyMayHoldAnything()
    {
        Document document;
        document.set(placeOf("effects", "a.b[0]%"), 3);
        QCOMPARE(document.json(), object("{'effects': {'a.b[0]%': 3}}"));
    }

    void inputsFromFuzzingAreAllRead()
    {
        int count = 0;
        for (const QString &reader : fileReaders) {
            for (QDirIterator files(PARLOUR_SOURCE_DIR "/tests/fuzz/inputs/" + reader, QDir::Files);
                 files.hasNext(); ++count)
                feedFileReader(reader, readFile(files.next()));
        }
        QVERIFY(count >= 9);
    }
};

PARLOUR_TEST(RoundTripTest)
#include "tst_roundtrip.moc"
