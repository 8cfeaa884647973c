#include "authoring/importing.h"

#include "authoring/import/text.h"

#include <sndfile.h>

using namespace parlour;
using namespace parlour::test;

class H5pTest : public QObject
{
    Q_OBJECT

    static Files filesWith(const QString &content, const QString &library = "H5P.MemoryGame")
    {
        return {{"h5p.json",
                 json::compact({{"title", "Birds &amp; beasts"}, {"mainLibrary", library}})},
                {"content/content.json", json::compact(object(content))},
                {"content/images/a.png", pictureOf(Qt::red)},
                {"content/images/b.png", pictureOf(Qt::blue)},
                {"content/audios/c.mp3", soundOf(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III)},
                {"H5P.MemoryGame-1.3/icon.svg", "<svg/>"},
                {"H5P.MemoryGame-1.3/card.js", "// choices: result:"}};
    }

private slots:
    void htmlBecomesPlainText_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("plain");
        QTest::newRow("beyond Latin-1") << QString("&pi; &minus; 1&trade;") << QString("π − 1™");
        QTest::newRow("bare signs") << QString("1 < 2 & 3 > 2") << QString("1 < 2 & 3 > 2");
        QTest::newRow("escaped tag") << QString("&lt;b&gt; &amp;amp;") << QString("<b> &amp;");
        QTest::newRow("unknown") << QString("a &nothing; b") << QString("a &nothing; b");
        QTest::newRow("tags") << QString("<td>a</td><td><img src='x'>b&nbsp;c") << QString("a b c");
    }

    void htmlBecomesPlainText()
    {
        QFETCH(QString, html);
        QTEST(plainFromHtml(html), "plain");
    }

    void pairsKeepTheirPicturesSoundsAndCredits()
    {
        Importing importing;
        writeZip(
            importing.path("a.h5p"),
            filesWith(
                "{'cards': [{'image': {'path': 'images/a.png', 'copyright': {'author': 'A &amp; "
                "B', 'license': 'CC BY', 'version': '4.0', 'title': 'Owl'}},"
                "            'imageAlt': 'Caf&eacute; &#039;owl&#x27;', 'description': '<p>1 &lt; "
                "2</p>', 'match': {'path': 'images/b.png#tmp'}, 'matchAlt': 'Feather'},"
                "           {'image': {'path': 'images/a.png', 'copyright': {'license': 'U'}}},"
                "           {'image': {'path': 'images/b.png'}, 'imageAlt': 'Blue', 'matchAlt': "
                "'Bleu'},"
                "           {'audio': [{'path': 'audios/c.mp3'}], 'match': {'path': "
                "'images/b.png'}, 'matchAlt': 'Cow'},"
                "           {'image': {'path': 'https://example.org/x.png'}, 'imageAlt': 'Far'}, "
                "{}],"
                " 'behaviour': {'numCardsToUse': 2}, 'lookNFeel': {'themeColor': '#909090', "
                "'cardBack': {'path': 'images/b.png'}}}"));

        const Pack pack = must(importing.run("a.h5p"));
        QCOMPARE(pack.title, "Birds & beasts");
        QCOMPARE(cardsOf(pack), QStringList({"Café 'owl'*=Feather*", "Picture 2*", "Blue*=Bleu*",
                                             "Listen=Cow*", "Far"}));
        QCOMPARE(pack.cards[0].fact, "1 < 2");
        QCOMPARE(pack.cards[0].credit, "Owl, A & B, CC BY 4.0");
        QCOMPARE(pack.cards[1].credit, "");
        QCOMPARE(pack.cards[1].side.image, pack.cards[0].side.image);
        QVERIFY(isWav(importing.media(pack.cards[3].side.voice)));
        QCOMPARE(importing.picture(pack.back).pixelColor(0, 0), QColor(Qt::blue));

        for (const QString &note : QStringList{"is an address", "Pair 6 is empty", "theme colour",
                                               "dealt 2 of its pairs", "called “Picture 2”"})
            VERIFY_CONTAINS(importing.notes(), note);
        QVERIFY(!importing.notes().contains("H5P.MemoryGame"));
    }

    void firstVersionReadsFromAFolder()
    {
        Importing importing(filesWith("{'cards': [{'path': 'images/a.png', 'copyright': {'author': "
                                      "'Kim'}}, {'path': 'images/b.png'}]}"));
        const Pack pack = must(importing.run());
        QCOMPARE(cardsOf(pack), QStringList({"Picture 1*", "Picture 2*"}));
        QCOMPARE(pack.cards[0].credit, "Kim");
    }

    void questionsAndFlashcardsAreRead_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("items");
        const auto add = [](const char *library, const QString &content, const QString &items) {
            QTest::newRow(library) << content << items;
        };
        const QString several =
            "{'question': '<p>Birds?</p>', 'media': {'type': {'params': {'file': {'path': "
            "'images/a.png'}}}}, 'answers': [{'text': '<div>Bat</div>'}, {'text': 'Owl', "
            "'correct': true}, {'text': 'Hen', 'correct': true}]}";
        add("H5P.MultiChoice", several, "Birds? +Owl +Hen -Bat");
        add("H5P.SingleChoiceSet",
            "{'choices': [{'question': 'Red?', 'answers': ['<p>Mars</p>', 'Venus']}, {}]}",
            "Red? +Mars -Venus");
        add("H5P.QuestionSet",
            "{'questions': [{'library': 'H5P.DragQuestion 1.14'}, {'library': 'H5P.TrueFalse 1.8', "
            "'params': {'question': 'Ice is hot.', 'correct': 'false'}}, {'library': "
            "'H5P.MultiChoice 1.16', 'params': "
                + several + "}]}",
            "Ice is hot. false|Birds? +Owl +Hen -Bat");
        add("H5P.Flashcards",
            "{'cards': [{'text': 'dog', 'answer': 'Hund'}, {'answer': 'Owl', 'image': {'path': "
            "'images/a.png'}}, {'text': 'cat'}]}",
            "dog=Hund|Owl*=Owl");
        add("H5P.Dialogcards",
            "{'dialogs': [{'text': '<p>cow</p>', 'answer': '<p>Kuh</p>', 'audio': [{'path': "
            "'audios/c.mp3'}]}]}",
            "cow=Kuh");
    }

    void questionsAndFlashcardsAreRead()
    {
        QFETCH(QString, content);
        Importing importing(filesWith(content, QString::fromUtf8(QTest::currentDataTag())));
        const Pack pack = must(importing.run());
        QTEST(itemsOf(pack), "items");
        QCOMPARE(mediaUses(pack).isEmpty(), !content.contains("path"));
        QCOMPARE(
            importing.notes().contains(
                "“Question 1” is a kind of question that Parlour does not have: H5P.DragQuestion"),
            content.contains("Drag"));
    }

    void otherTypesAndUntouchedEditorsAreRefused()
    {
        const QString flashcards = "{'cards': [{'image': {'path': 'images/a.png'}}]}";
        VERIFY_CONTAINS(errorOf(Importing(filesWith(flashcards, "H5P.Timeline")).run()),
                        "of the type “H5P.Timeline”");
        VERIFY_CONTAINS(errorOf(Importing(filesWith("{'cards': [{}, {}]}")).run()),
                        "nothing in it");
    }
};

PARLOUR_TEST(H5pTest)
#include "tst_h5p.moc"
