// Word lists as people type, paste and export them.
#include "authoring/importing.h"
#include "games/rng.h"

using namespace parlour;
using namespace parlour::test;

class ListsTest : public QObject
{
    Q_OBJECT

    static Expected<Pack> pasted(const QString &text, const ImportChoices &choices = {})
    {
        Report report;
        const Expected<Imported> made = importPack({.pasted = text, .choices = choices}, report);
        return made ? Expected(made->pack) : made.error();
    }

private slots:
    void aListReadsTheSameHoweverItIsTyped_data()
    {
        QTest::addColumn<QString>("line");
        for (const char *line : {"A\tB",
                                 "A - B",
                                 "A – B",
                                 "A—B",
                                 "A = B",
                                 "A=B",
                                 "A: B",
                                 "A：B",
                                 "A -> B",
                                 "A → B",
                                 "A | B",
                                 "A;B",
                                 "A ;  B",
                                 "A,B",
                                 "A, B",
                                 "A---B",
                                 "A/////B",
                                 "A##B",
                                 "A ..... B",
                                 "A    B",
                                 "A (B)",
                                 "\"A\",\"B\"",
                                 "| A | B |",
                                 "N. A - B",
                                 "N) A = B",
                                 "(N) A: B",
                                 "N.A - B",
                                 "N- A: B",
                                 "N\tA\tB",
                                 "- A - B",
                                 "• A: B",
                                 "\uf0b7\tA: B",
                                 "o\tA - B",
                                 "**A** – B",
                                 "A\nB\n",
                                 "Q: A\nAnswer: B",
                                 "[12/03/2024, 18:01:11] Anna: A - B"})
            QTest::newRow(line) << QString::fromUtf8(line);
    }

    void aListReadsTheSameHoweverItIsTyped()
    {
        QFETCH(QString, line);
        QList<std::pair<QString, QString>> words{
            {"the dog", "der Hund"},     {"well-known", "bekannt"}, {"to eat", "essen"},
            {"name", "die Bezeichnung"}, {"über", "over"},          {"it's", "es ist"}};
        Rng rng(line, "words");
        for (int round = 0; round < 5; ++round) {
            std::ranges::swap(words[1], words[1 + rng.below(words.size() - 1)]);
            QStringList lines;
            QStringList cards;
            for (const auto &[front, back] : std::as_const(words)) {
                lines.append(QString(line)
                                 .replace(QRegularExpression("\\bA\\b"), "%1")
                                 .replace('B', "%2")
                                 .replace('N', QString::number(lines.size() + 1))
                                 .arg(front, back));
                cards.append(front + '=' + back);
            }
            QCOMPARE(cardsOf(must(pasted(lines.join('\n')))), cards);
        }
    }

    void listsKeepEveryRowOrSayWhyNot_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("items");
        QTest::addColumn<QString>("note");
        const auto add = [](const char *name, const QString &text, const QString &items,
                            const QString &note = {}) {
            QTest::newRow(name) << text << items << note;
        };

        add("a title and a heading", "Animals\ndog - Hund\ncat - Katze\n\nUnit 2\ncow - Kuh",
            "dog=Hund|cat=Katze|cow=Kuh", ":5 “Unit 2” has no other side");
        add("a title like a pair", "Unit 3 - Animals\n\ndog - Hund\ncat - Katze\ncow - Kuh",
            "dog=Hund|cat=Katze|cow=Kuh", ":1 This row is above the list");
        add("dates are no numbering",
            "1. Mai - Arbeit\n3. Oktober - Einheit\n6. Dezember - Nikolaus",
            "1. Mai=Arbeit|3. Oktober=Einheit|6. Dezember=Nikolaus");
        add("numbers are words too", "1 - one\n2 - two\n3 - three", "1=one|2=two|3=three");
        add("sums", "7 - 2 = 5\n9 - 3 = 6", "7 - 2=5|9 - 3=6");
        add("tabs that line it up", "dog\t\tHund\nsquirrel\tEichhörnchen",
            "dog=Hund|squirrel=Eichhörnchen");
        add("mixed separators", "dog = Hund\ncat = Katze\ncow - Kuh\nhen = Huhn",
            "dog=Hund|cat=Katze|cow=Kuh|hen=Huhn");
        add("wrapped",
            "1. erosion - wear by wind,\nwater or ice\n2. delta - a river mouth\n3. mesa - a hill",
            "erosion=wear by wind, water or ice|delta=a river mouth|mesa=a hill");
        add("rows parted by semicolons", "dog,Hund;cat,Katze;cow,Kuh;",
            "dog=Hund|cat=Katze|cow=Kuh");
        add("a spelling list", "apple, pear, plum, cherry", "apple|pear|plum|cherry");
        add("a header in German", "Wort\tÜbersetzung\nHund\tdog", "Hund=dog");
        add("two languages and more", "Unit\tJapanese\tReading\tInglés\n1\t犬\tいぬ\tdog", "犬=dog",
            "“Reading”");
        add("a header that is not known", "Word\tGloss\nbrisk\tquick", "brisk=quick",
            ":1 This row was taken for a header");
        add("the names of languages", "English\tEnglisch\nFrench\tFranzösisch",
            "English=Englisch|French=Französisch");
        add("languages in every row", "German\tEnglish\tHund\tdog\nGerman\tEnglish\tKuh\tcow",
            "Hund=dog|Kuh=cow");
        add("one language", "German\nHund\nKuh", "Hund|Kuh");
        add("hyphenated words", "co-operate\nre-enter\nmother-in-law",
            "co-operate|re-enter|mother-in-law");
        add("prefixes", "pre- - before\nun- - not", "pre-=before|un-=not");
        add("formulas", "Force: F = ma\nEnergy: E = mc²", "Force=F = ma|Energy=E = mc²");
        add("ordinals", "1. Person\tich\n2. Person\tdu\n3. Person\ter",
            "1. Person=ich|2. Person=du|3. Person=er");
        add("opposites", "right,wrong\ntrue,false\nhot,cold", "right=wrong|true=false|hot=cold");
        add("ids, readings and grammar", "101\t水\tみず\tn.\twater\n103\t見る\tみる\tv.\tsee",
            "水=water|見る=see");
        add("both in a language", "Word (en)\tWord (de)\ndog\tHund", "dog=Hund");
        add("side by side", "German\tEnglish\t\tGerman\tEnglish\nHund\tdog\t\tKuh\tcow",
            "Hund=dog|Kuh=cow");
        add("articles", "Artikel\tNomen\tEnglisch\nder\tHund\tdog", "der Hund=dog");
        add("Anki's cloze, and no heading",
            "H<sub>2</sub>O is "
            "{{c1::water::drink}}\t\nun<b>believ</b>able\tunglaublich[sound:u.mp3]",
            "H₂O is ___=water|unbelievable=unglaublich", "no file “u.mp3”");
        add("tags are words", "<b>\tbold\n<i>\titalic", "<b>=bold|<i>=italic");
    }

    void listsKeepEveryRowOrSayWhyNot()
    {
        QFETCH(QString, text);
        QFETCH(QString, note);
        Importing importing({{"a.txt", text.toUtf8()}});
        QTEST(itemsOf(must(importing.run("a.txt"))), "items");
        VERIFY_CONTAINS(importing.notes(), note);
    }

    void eachGuessCanBeChanged()
    {
        const QString text = "France,Paris;capital\nPeru,Lima;city";
        QCOMPARE(itemsOf(must(pasted(text))), "France,Paris=capital|Peru,Lima=city");
        QCOMPARE(itemsOf(must(pasted(text, {.separator = "comma", .header = 1}))),
                 "Peru=Lima;city");
        QCOMPARE(itemsOf(must(pasted(text, {.roles = {{1, {Column::Name}}}}))),
                 "capital=France,Paris|city=Peru,Lima");
        QCOMPARE(itemsOf(must(pasted(text, {.kind = PackKind::Quiz}))),
                 "France,Paris +capital|Peru,Lima +city");
        VERIFY_CONTAINS(errorOf(pasted(text, {.roles = {{7, {Column::Name}}}})), "no column 8");
        VERIFY_CONTAINS(errorOf(pasted(text, {.header = 9})), "Line 9 is empty");

        const ImportPlan plan = planImport({.pasted = text});
        QCOMPARE(plan.guess.used.separator, "semicolon");
        QCOMPARE(must(pasted(text, plan.guess.used)).cards.size(), plan.count);
    }

    void whatIsNoListIsRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("advice");
        const QByteArray zip = QByteArray("PK\5\6") + QByteArray(18, 0);
        QTest::newRow("a.apkg") << zip << "a.apkg is an Anki package. In Anki, choose Export";
        QTest::newRow("a.xls") << QByteArray("\xd0\xcf\x11\xe0") << "Save it as .xlsx";
        QTest::newRow("locked.xlsx") << QByteArray("\xd0\xcf\x11\xe0") << "It has a password";
        QTest::newRow("a.xlsx") << zip << "The workbook is damaged";
        QTest::newRow("a.twee") << QByteArray(":: Start") << "a.twee is a Twine story";
        QTest::newRow("a.html") << QByteArray("<tw-storydata name='A'>")
                                << "a.html is a Twine story";
        QTest::newRow("a.docx") << zip << "copy the list";
        QTest::newRow("rich.txt") << QByteArray("{\\rtf1 dog - Hund}")
                                  << "not a list in plain text";
    }

    void whatIsNoListIsRefusedByName()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, advice);
        const QString name = QString::fromUtf8(QTest::currentDataTag());
        VERIFY_CONTAINS(errorOf(Importing({{name, bytes}}).run(name)), advice);
    }
};

PARLOUR_TEST(ListsTest)
#include "tst_lists.moc"
