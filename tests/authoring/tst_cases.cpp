// Files of the kinds that teachers and curators bring, each of which stands for a way to go wrong.
#include "authoring/importing.h"
#include "packs/translation.h"

using namespace parlour;
using namespace parlour::test;

class CasesTest : public QObject
{
    Q_OBJECT

    static Pack run(Importing &importing, const QString &name, const ImportChoices &choices = {})
    {
        return must(importPack({.paths = {PARLOUR_SOURCE_DIR "/tests/authoring/cases/" + name},
                                .choices = choices,
                                .target = importing.scratch.path()},
                               importing.report))
            .pack;
    }

private slots:
    void eachCaseGivesItsRightResult_data()
    {
        QTest::addColumn<QString>("items");
        QTest::addColumn<QString>("note");
        const auto add = [](const char *file, const QString &items, const QString &note = {}) {
            QTest::newRow(file) << items << note;
        };

        add("numbers.xlsx",
            "Legs on a spider=8|Sides of a hexagon=6|Days in a leap year=366|Half of five=2.5");
        add("languages-header.csv", "dog=chien|cat=chat|house=maison");
        add("word-meaning.csv", "brisk=quick and lively|meek=quiet and gentle|vast=very large");
        add("name-among-words.csv", "hello=bonjour|friend=ami|name=nom|age=âge");
        add("first-word-is-word.csv", "word=Wort|bread=Brot|snow=Schnee|river=Fluss|house=Haus");
        add("dashes.txt", "big=large, huge|well-known=famous|fast=quick, rapid");
        add("commas-in-definition.txt",
            "delta=flat land at a river mouth|fjord=a long, deep, narrow inlet|mesa=a hill with a "
            "flat top|atoll=a ring of coral, round a lagoon");
        add("definition-on-several-lines.txt",
            "Primary colours=red yellow blue|States of water=ice steam|A baby frog=tadpole|A baby "
            "goat=kid|A baby swan=cygnet|A baby hare=leveret|A baby eel=elver",
            ":2 This line was taken for the rest of line 1");
        add("lone-quotes.txt",
            "\"=sign for inches|ft=foot|yd=yard|ditto mark=\"|mi=mile|lb=pound|oz=ounce");
        add("cyrillic-1251.csv",
            "собака=dog|кошка=cat|дом=house|вода=water|школа=school|книга=book|окно=window|стол="
            "table|учитель=teacher|ученик=pupil|город=town|улица=street|яблоко=apple|молоко=milk|"
            "хлеб=bread",
            "WINDOWS-1251");
        add("anki-padded.csv", "la lune=moon|le sel=salt|le pont=bridge|la pluie=rain shower");
        add("anki-guid.txt", "der Berg=mountain|der See=lake|das Tal=valley");
        add("quiz-numbered-key.csv",
            "Largest planet? +Jupiter -Mars -Venus -Earth 20s|Legs on an ant? +6 -4 -8 -10 "
            "20s|Colour of chlorophyll? +Green -Red -Blue -Grey 20s|Which is a mammal? +Whale "
            "-Shark -Trout -Eel 20s");
        add("quiz-right-column.csv",
            "Largest planet? +Jupiter -Mars -Venus -Earth|Legs on an ant? +6 -4 -8 -10|Colour of "
            "chlorophyll? +Green -Red|Which is a mammal? +Whale -Shark -Trout -Eel");
        add("quiz-wrong-columns.csv", "When was the Battle of Hastings? +1066 -1067 -1215|Which "
                                      "river flows through Cairo? +Nile -Niger -Congo");
        add("quiz-aiken.txt", "Which planet is the largest? +Jupiter -Mars -Venus|How many legs "
                              "has an ant? +6 -4 -8");
        add("quiz-gift.txt", "Which is a metal? +Iron -Wood -Glass|Ice floats on water. true");
        add("first-and-last", "Ada Birch|Bo Cedar");
        add("folder-a-person", "Ada|Bo");
        add("same-file-twice", "Bo",
            "class.csv:2 “IMG_0001.jpg” is in several folders: 7a/IMG_0001.jpg, 7b/IMG_0001.jpg");
        add("odd-names", "Cy Dale|Ada|Bo|WhatsApp Image 2024-05-01 at 10.11.12",
            "10.11.12.jpeg This photo has no name");
        add("windows-names.zip", "João|Søren|Águila", "read as CP850");
    }

    void eachCaseGivesItsRightResult()
    {
        QFETCH(QString, note);
        const QString name = QString::fromUtf8(QTest::currentDataTag());
        const bool ofFaces = !name.contains('.') || name.endsWith(".zip");
        Importing importing;
        QTEST(itemsOf(run(importing, name,
                          {.kind = ofFaces ? std::optional(PackKind::Faces) : std::nullopt})),
              "items");
        VERIFY_CONTAINS(importing.notes(), note);
    }

    void aColumnInAnotherLanguageIsATranslation()
    {
        Importing importing;
        const Pack pack = run(importing, "two-languages");
        QCOMPARE(itemsOf(pack), "Oil lamp*|Bone comb*");
        const Pack german = translated(pack, "de");
        QCOMPARE(itemsOf(german), "Öllampe*|Knochenkamm*");
        QCOMPARE(german.cards[1].fact, "Sechs Zinken fehlen.");
    }

    void anEncodingCanBeGiven()
    {
        Importing importing;
        QCOMPARE(itemsOf(run(importing, "windows-names.zip", {.encoding = "cp437"})),
                 "Jo╞o*|S¢ren*|╡guila*");
        QCOMPARE(run(importing, "cyrillic-1251.csv", {.encoding = "koi8-r"}).cards[0].side.name,
                 "ЯНАЮЙЮ");
    }

    void aSheetThatIsTooLongIsRefusedThoughSomeRowsAreSkipped()
    {
        QByteArray sheet = "name,match\n";
        for (int row = 0; row < 8000; ++row)
            sheet +=
                (row % 100 == 0 ? QByteArray() : "word " + QByteArray::number(row)) + ",Wort\n";
        VERIFY_CONTAINS(errorOf(Importing({{"a.csv", sheet}}).run("a.csv")), "up to 5000");
    }
};

PARLOUR_TEST(CasesTest)
#include "tst_cases.moc"
