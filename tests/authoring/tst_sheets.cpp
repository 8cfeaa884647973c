#include "authoring/importing.h"

#include <QStringEncoder>

using namespace parlour;
using namespace parlour::test;

class SheetsTest : public QObject
{
    Q_OBJECT

private slots:
    void sheetReadsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");

        const QString plain =
            "name,image,match,fact\nCafé,café.png,coffee,\"Hot, “strong”\"\nŒuf,,egg,\n";
        const auto with = [&](const QString &delimiter) {
            return QString(plain).replace(',', delimiter).replace("Hot" + delimiter, "Hot,");
        };
        const auto wide = [&](QStringConverter::Encoding encoding,
                              const QString &mark) -> QByteArray {
            return QStringEncoder(encoding)(mark + with("\t"));
        };

        QTest::newRow("plain") << plain.toUtf8();
        QTest::newRow("semicolons") << with(";").toUtf8();
        QTest::newRow("stated delimiter") << QString("sep=|\n" + with("|")).toUtf8();
        QTest::newRow("UTF-8 with a mark") << "\xef\xbb\xbf" + plain.toUtf8();
        QTest::newRow("UTF-16") << wide(QStringConverter::Utf16LE, QChar(0xfeff));
        QTest::newRow("UTF-16, big end first") << wide(QStringConverter::Utf16BE, QChar(0xfeff));
        QTest::newRow("UTF-16 with no mark") << wide(QStringConverter::Utf16LE, {});
        QTest::newRow("Windows-1252")
            << QByteArray("name,image,match,fact\nCaf\xe9,caf\xe9.png,coffee,\"Hot, "
                          "\x93strong\x94\"\n\x8cuf,,egg,\n");
        QTest::newRow("from a chat")
            << "```csv\n" + plain.toUtf8().replace("egg", "\33[32megg\33[0m") + "```\n";
        QTest::newRow("CRLF") << plain.toUtf8().replace("\n", "\r\n");
        QTest::newRow("CR, and none at the end") << plain.trimmed().toUtf8().replace("\n", "\r");
        QTest::newRow("decomposed") << plain.normalized(QString::NormalizationForm_D).toUtf8();
        QTest::newRow("title and empty rows")
            << QString("Breakfast words;;;\n;;;\n\n" + with(";") + ";;;\n").toUtf8();
        QTest::newRow("title with a comma") << QString("Class 3, term 2\n" + with("\t")).toUtf8();
        QTest::newRow("stray spaces")
            << QString(" Name , IMAGE,Match\u00a0, Fact \n Café\u00a0, CAFÉ.PNG ,coffee, \"Hot,  "
                       "“strong”\" \nŒuf, ,egg\n")
                   .toUtf8();
        QTest::newRow("other order and words")
            << QString("Fun fact,Translation,Photo (file),Word\n\"Hot, "
                       "“strong”\",coffee,C:\\Users\\me\\café.png,Café\n,egg,,Œuf")
                   .toUtf8();
        QTest::newRow("empty first column")
            << QString(",name,image,match,fact\n,Café,café,coffee,\"Hot,\n“strong”\"\n,Œuf,,egg,\n")
                   .toUtf8();
    }

    void sheetReadsTheSameHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        Importing importing({{"words.csv", bytes}, {"photos/cafe\u0301.png", pictureOf(Qt::red)}});
        const Pack pack = must(importing.run());
        QCOMPARE(cardsOf(pack), QStringList({"Café*=coffee", "Œuf=egg"}));
        QCOMPARE(pack.cards[0].fact, "Hot, “strong”");
    }

    void wordsAloneNeedNoHeader_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("cards");

        QTest::newRow("pairs") << QByteArray("cat;chat\nphoto;la photo\n")
                               << QStringList{"cat=chat", "photo=la photo"};
        QTest::newRow("a pair that looks like a header")
            << QByteArray("cat;Katze\npicture;Bild\n") << QStringList{"cat=Katze", "picture=Bild"};
        QTest::newRow("one column")
            << QByteArray("cat\ndog\nwell, well\n") << QStringList{"cat", "dog", "well, well"};
        QTest::newRow("one column with a header") << QByteArray("Name\nCurie, Marie\nBohr, Niels\n")
                                                  << QStringList{"Curie, Marie", "Bohr, Niels"};
        QTest::newRow("one column and empty cells")
            << QByteArray("cat;;\n;;\ndog;;\n") << QStringList{"cat", "dog"};
        QTest::newRow("decimal commas")
            << QByteArray("1/2;0,5\n1/4;0,25\n") << QStringList{"1/2=0,5", "1/4=0,25"};
        QTest::newRow("pictures first") << QByteArray("owl.png,Hibou\n") << QStringList{"Hibou*"};
        QTest::newRow("picture named after the word")
            << QByteArray("word,answer\nOWL,hibou\n") << QStringList{"OWL*=hibou"};
        QTest::newRow("picture's cell left empty")
            << QByteArray("name,image\nOwl,\n") << QStringList{"Owl*"};
        QTest::newRow("word paired with its own picture")
            << QByteArray("name,image,match\nowl,,owl.png\n") << QStringList{"owl=Owl*"};
        QTest::newRow("picture as the match")
            << QByteArray("name,image,match\nhibou,,owl.png\n") << QStringList{"hibou=Owl*"};
        QTest::newRow("quotes inside") << QByteArray("name,match\n5\" nail,\"Al\" Jones\n")
                                       << QStringList{"5\" nail=\"Al\" Jones"};
        QTest::newRow("text stays text")
            << QByteArray("name,match\n<b>x</b>,=1+1\n") << QStringList{"<b>x</b>==1+1"};
    }

    void wordsAloneNeedNoHeader()
    {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, cards);
        QCOMPARE(cardsOf(must(
                     Importing({{"a.csv", text}, {"owl.png", pictureOf(Qt::red)}}).run("a.csv"))),
                 cards);
    }

    void hintsAndAliasesMakeFaces()
    {
        Importing importing(
            {{"a.tsv", "Hint 2\tName\tAliases\tHint 1\tImage\tCredit\tFact\tDifficulty\n"
                       "Radium\tMarie Curie\tCurie; Skłodowska, Maria\tWarsaw\tmc.jpg\tA. "
                       "Smith\tTwo prizes\tEasy\n"
                       "\tNobody\t\t\tnone.jpg\n"},
             {"mc.jpg", pictureOf(Qt::red, "jpeg")}});
        const Pack pack = must(importing.run());
        QCOMPARE(pack.faces.size(), 1);
        const Face &face = pack.faces[0];
        QCOMPARE(face.aliases, QStringList({"Curie", "Skłodowska, Maria"}));
        QCOMPARE(face.hints, QStringList({"Warsaw", "Radium"}));
        QCOMPARE(face.credit + '|' + face.about + '|' + QString::number(face.difficulty),
                 "A. Smith|Two prizes|1");
        VERIFY_CONTAINS(importing.notes(), "a.tsv:3 “Nobody” has no picture");
    }

    void everythingSkippedIsReportedByFileAndLine()
    {
        Importing importing(
            {{"a.csv",
              "My "
              "list\nname,image,colour,fact\nOwl,owl.png,brown,\"Two\nlines\"\n,,red\nCat,cat.png\n"
              "name,image,colour,fact\nDog,https://example.org/d.png\nFox,../fox.png,,Sly,and "
              "quick\n"},
             {"owl.png", pictureOf(Qt::red)},
             {"spare.png", pictureOf(Qt::red)},
             {"b.csv", "x"},
             {"../fox.png", pictureOf(Qt::red)}});
        QCOMPARE(cardsOf(must(importing.run())), QStringList({"Owl*", "Cat", "Dog", "Fox"}));
        for (const QString &note : QStringList{
                 "a.csv:1 This row is above", "a.csv:2 Parlour has no use for the column “colour”",
                 "a.csv:5 This row has no name", "a.csv:6 There is no file “cat.png”",
                 "a.csv:7 This row repeats", "a.csv:8 “https://example.org/d.png” is an address",
                 "a.csv:9 There is no file “../fox.png”", "a.csv:9 This row has more cells",
                 "spare.png The pack does not use", "b.csv A pack is made from one"})
            VERIFY_CONTAINS(importing.notes(), note);

        QCOMPARE(
            cardsOf(must(importing.run("a.csv", {.mediaFolder = importing.scratch.path()}))).last(),
            "Fox*");
    }

    void guessedPicturesAndNamelessColumnsAreReported()
    {
        Importing importing({{"a.csv", "name,,image\nTom,grey,cats/1.png\n"},
                             {"b.csv", "owl,hibou\n"},
                             {"dogs/1.png", pictureOf(Qt::red)},
                             {"owl.png", pictureOf(Qt::red)}});
        must(importing.run("a.csv"));
        VERIFY_CONTAINS(importing.notes(), "a.csv:2 Column 2 has no header");
        VERIFY_CONTAINS(importing.notes(), "“cats/1.png” was taken to mean dogs/1.png");
        must(importing.run("b.csv"));
        VERIFY_CONTAINS(importing.notes(), "“owl” was given the picture owl.png");
    }

    void faceWithAnEmptyCellGetsThePictureNamedAfterIt()
    {
        Importing importing({{"a.csv", "name,photo,hint\nMarie Curie,,Radium\n"},
                             {"marie_curie.png", pictureOf(Qt::red)}});
        QCOMPARE(must(importing.run()).faces.size(), 1);
        VERIFY_CONTAINS(importing.notes(), "was given the picture marie_curie.png");
    }

    void sheetThatMerelyLiesAmongPicturesIsPassedOver()
    {
        Importing importing({{"a-race.csv", "Place,Player,Points,Owl\n1,Ann,900,900\n"},
                             {"cat.png", pictureOf(Qt::blue)},
                             {"owl.png", pictureOf(Qt::red)}});
        QCOMPARE(cardsOf(must(importing.run())), QStringList({"Cat*", "Owl*"}));
        VERIFY_CONTAINS(importing.notes(), "a-race.csv This sheet names none");

        writeFile(importing.path("words.csv"), "owl,hibou\n");
        QCOMPARE(cardsOf(must(importing.run())), QStringList{"owl*=hibou"});
    }

    void brokenSheetNamesItsCause()
    {
        const auto error = [](const QByteArray &text) {
            return errorOf(Importing({{"a.csv", text}}).run("a.csv"));
        };
        QCOMPARE(error("name,match\na,b\nc,\"d\ne,f\n"),
                 "a.csv: Line 3 opens a quotation mark that is never closed.");
        QCOMPARE(error("\n,,\n"), "a.csv: The sheet is empty.");
        VERIFY_CONTAINS(error("name,match\n"), "nothing in it");
        VERIFY_CONTAINS(error(QByteArray("a,b\n").repeated(100000)), "up to 5000");
    }
};

PARLOUR_TEST(SheetsTest)
#include "tst_sheets.moc"
