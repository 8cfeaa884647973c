#include "authoring/builtinpacks.h"
#include "authoring/checker.h"
#include "authoring/importing.h"
#include "authoring/translationsheet.h"
#include "games/chin/view.h"
#include "packs/translation.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;

class PackTranslationsTest : public QObject
{
    Q_OBJECT

private slots:
    void aSheetComesBackAsItWentOut()
    {
        const QStringList texts{"Jar", "-5 degrees", "Two\nlines; =one \"cell\"", " padded ",
                                "Left as it is"};
        const Translations given{{"de",
                                  {{texts[0], "Krug"},
                                   {texts[1], "-5 Grad"},
                                   {texts[2], "Zwei\nZeilen"},
                                   {texts[3], "weit"}}},
                                 {"de-AT", {{texts[0], "Haferl"}}}};
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.csv"),
                  translationSheet(texts, given, {{"de", "Deutsch"}, {"de-AT", "de-AT"}}));
        Report notes;
        QCOMPARE(must(readTranslationSheet(folder.filePath("a.csv"), texts, given.keys(), notes)),
                 given);
        QCOMPARE(notes.size(), 0);
    }

    void aSheetIsReadAsPeopleWriteIt_data()
    {
        QTest::addColumn<QByteArray>("sheet");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *name, const char *sheet, const char *outcome) {
            QTest::newRow(name) << QByteArray(sheet) << QString::fromUtf8(outcome);
        };
        row("other way round", "German,English\nKrug,Jar\n", "Jar=Krug");
        row("under a title", "Labels\n\nNo.;Text;DE\n1;Jar ;Krug\n2;Lamp;\n", "Jar=Krug");
        row("Windows", "English,German\r\nLamp,\xd6llampe\r\n", "Lamp=Öllampe It is not Unicode");
        row("twice", "English,German\nJar,Krug\nJar,Topf\n",
            "Jar=Krug “Jar” is already translated");
        row("stranger", "English,German\nJar,Krug\nCup,Becher\n", "Jar=Krug “Cup” is not one");
        row("no language", "Jar,Krug\nLamp,Lampe\n", "a.csv: No column is headed by a language");
        row("other texts", "English,German\nCup,Becher\n", "a.csv: None of the texts");
    }

    void aSheetIsReadAsPeopleWriteIt()
    {
        QFETCH(QByteArray, sheet);
        QFETCH(QString, outcome);
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.csv"), sheet);
        Report notes;
        const Expected<Translations> read =
            readTranslationSheet(folder.filePath("a.csv"), {"Jar", "Lamp"}, {}, notes);
        QStringList seen = read ? QStringList() : QStringList{read.error().message};
        for (const QString &text : read ? read->value("de").keys() : QStringList())
            seen.append(text + '=' + read->value("de")[text]);
        for (const Note &note : std::as_const(notes))
            seen.append(note.message);
        QVERIFY2(seen.join(' ').startsWith(outcome), qPrintable(seen.join(' ')));
    }

    void aMuseumsSheetIsReadByItsHeaders_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QString>("chosen");
        const auto row = [](const char *header, const char *chosen = "") {
            QTest::newRow(header) << QByteArray(header) << chosen;
        };
        row("Inv. No.;Object name (English);Objektname (Deutsch);Date;Label text "
            "(English);Labeltext (Deutsch);Photo");
        row("Inv. No.;Title EN;Title DE;Date;Label EN;Label DE;Photo");
        row("Accession number;Object;German title;Year;English label;German label;File");
        row("No.;This;That;When;Story;Geschichte;Photo",
            "unused name:en name:de unused fact:en fact:de image");
        row("No.;Thing;Ding;When;Story;Geschichte;Photo",
            "unused name name:de unused fact:en fact:de image");
    }

    void aMuseumsSheetIsReadByItsHeaders()
    {
        QFETCH(QByteArray, header);
        QFETCH(QString, chosen);
        Importing importing(
            {{"jar.png", pictureOf(Qt::red)},
             {"bell.png", pictureOf(Qt::blue)},
             {"labels.csv", header
                                + "\n1921.4;Jar;Krug;1788;\"It held\nwine.\n\nIt broke.\";Er hielt "
                                  "Wein.;jar.png\n1930.1;Bell;Glocke;1850;It rang.;;bell.png\n"}});
        ImportChoices choices;
        for (const QString &role : chosen.split(' ', Qt::SkipEmptyParts)) {
            choices.header = 1;
            choices.roles.insert(int(choices.roles.size()), *Role::fromString(role));
        }
        const Pack pack = must(importing.run({}, {.choices = choices}));
        QCOMPARE(itemsOf(pack), "Jar*|Bell*");
        QCOMPARE(pack.cards[0].fact, "It held wine.\n\nIt broke.");
        const Card german = translated(pack, "de").cards[0];
        QCOMPARE(german.side.name + ": " + german.fact, "Krug: Er hielt Wein.");
        VERIFY_CONTAINS(importing.notes(), "“It rang.” has no translation (de)");
    }

    void longLabelsMakeAnExhibitionWithLargerPictures()
    {
        const auto imported = [](qsizetype letters, std::optional<bool> chosen) {
            Importing importing;
            QImage photo(2000, 100, QImage::Format_RGB32);
            photo.fill(Qt::red);
            writeFile(importing.path("labels.csv"),
                      "Title,Image,Description\nJar,jar.png," + QByteArray(letters, 'a'));
            photo.save(importing.path("jar.png"));
            const Pack pack = must(importing.run({}, {.choices = {.exhibition = chosen}}));
            return std::pair(pack.isExhibition(),
                             importing.picture(pack.cards[0].side.image).width());
        };
        QCOMPARE(imported(160, {}), std::pair(false, 1024));
        QCOMPARE(imported(161, {}), std::pair(true, 2000));
        QCOMPARE(imported(400, false), std::pair(false, 1024));
        QCOMPARE(imported(10, true), std::pair(true, 2000));
    }

    void builtInPacksAreWhollyTranslatedAndStaySound()
    {
        for (const PackBundle &bundle : must(readBuiltInPacks())) {
            const Pack &pack = bundle.pack;
            QStringList texts;
            reworded(pack, [&](const QString &text) { return texts.emplace_back(text); });
            texts.removeDuplicates();
            texts.removeAll(QString());
            texts.sort();
            for (const QString &language : QStringList{"de", "es", "fr"}) {
                const QMap<QString, QString> table = pack.translations.value(language);
                QCOMPARE(table.keys(), texts);
                for (const QString &text : std::as_const(texts))
                    QVERIFY2(!table[text].isEmpty()
                                 && table[text].count("{name}") == text.count("{name}"),
                             qPrintable(text));

                const Findings findings =
                    checkWithoutMedia(translated(pack, language), quickExploration);
                QVERIFY2(findings.isEmpty(), qPrintable(findings.value(0).toString()));
            }
        }
    }

    void onlyTextsAreTranslatedAndWhatIsMissingStays()
    {
        Pack deck{.id = "cat", .title = "cat", .cards = {{{"cat", "cat"}}, {{"map"}}, {{"dog"}}}};
        deck.translations["de"] = {{"cat", "Katze"}, {"map", "Karte"}, {"dog", " "}};
        const Pack german = translated(deck, "de-AT");
        QCOMPARE(QStringList({german.id, german.title, german.cards[0].side.name,
                              german.cards[0].side.image, german.cards[2].side.name}),
                 QStringList({"cat", "Katze", "Katze", "cat", "dog"}));
        QCOMPARE(mediaUses(deck).size(), 1);
        QCOMPARE(must(readPack(writePack(deck))).translations, deck.translations);
        QCOMPARE(translated(deck, "fr").title, "cat");
    }

    void faceAnswersToItsNameInBothLanguages()
    {
        Pack pack = facesOf(1);
        pack.translations["es"] = {{pack.faces[0].name, "Juana de Arco"}};
        const PackPointer faces = share(pack);
        for (const QString &guess : {QString("juana de arco"), pack.faces[0].name}) {
            Setup setup = setupOf("chin", "{}");
            setup.language = "es";
            setup.packRevision = faces->revision();
            Playing<chin::View> game(Match::start(setup, faces));
            QCOMPARE(game.play(0, chin::Move{chin::Action::Guess, guess}), "");
            QCOMPARE(game.view().question->reveal.value().name, "Juana de Arco");
        }
    }
};

PARLOUR_TEST(PackTranslationsTest)
#include "tst_translations.moc"
