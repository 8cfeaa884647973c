#include "authoring/import/table/numberformat.h"
#include "authoring/importing.h"

using namespace parlour;
using namespace parlour::test;

class WorkbooksTest : public QObject
{
    Q_OBJECT

    static QByteArray rowOf(const QByteArrayList &texts)
    {
        QByteArray row = "<row>";
        for (const QByteArray &text : texts)
            row += "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
        return row + "</row>";
    }

    static Expected<Pack> read(Importing &importing, const Files &files,
                               const ImportChoices &choices = {})
    {
        const QString name = files.size() == 1 ? QString("a.ods") : QString("a.xlsx");
        writeZip(importing.path(name), files);
        return importing.run(name, {.choices = choices});
    }

private slots:
    void init() { QLocale::setDefault(QLocale("en_GB")); }

    void numbersAreAsTheSheetShowsThem_data()
    {
        QTest::addColumn<double>("number");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("shown");
        const auto add = [](double number, const QString &code, const char *shown) {
            QTest::newRow(shown) << number << code << QString::fromUtf8(shown);
        };

        add(0.1 + 0.2, "General", "0.3");
        add(1234567890123, "", "1234567890123");
        add(1.0 / 3, "", "0.3333333333");
        add(1.005, "0.00", "1.01");
        add(-1234.5, "#,##0.00;[Red](#,##0.00)", "(1,234.50)");
        add(-2, "0.0", "-2.0");
        add(0.125, builtInFormat(10), "12.50%");
        add(2.75, builtInFormat(12), "2 3/4");
        add(0.5, "?/8", "4/8");
        add(12345, builtInFormat(11), "1.23E+04");
        add(7, "000", "007");
        add(0.5, "#.00", ".50");
        add(0, "0;-0;\"-\"??", "-");
        add(5551234, "000\\-0000", "555-1234");
        add(3.5, "#,##0.00\\ [$€-407]", "3.50 €");
        add(12, "0 \"cm\"", "12 cm");
        add(45292, builtInFormat(14), "01/01/2024");
        add(45352, "[$-407]d\\.\\ mmmm\\ yyyy;@", "1. März 2024");
        add(45352, "dddd", "Friday");
        add(0.5625, builtInFormat(18), "1:30 PM");
        add(1.5, builtInFormat(46), "36:00:00");
        add(90.0 / 86400, builtInFormat(45), "01:30");
        add(59, "yyyy-mm-dd", "1900-02-28");
    }

    void numbersAreAsTheSheetShowsThem()
    {
        QFETCH(double, number);
        QFETCH(QString, code);
        QTEST(formatNumber(number, code, false), "shown");
    }

    void theLocaleAndTheWorkbookDecideTheRest()
    {
        QCOMPARE(formatNumber(0, "yyyy-mm-dd", true), "1904-01-01");
        QLocale::setDefault(QLocale("de_DE"));
        QCOMPARE(formatNumber(2.5, {}, false) + ' ' + formatNumber(45292, builtInFormat(14), false),
                 "2,5 01.01.2024");
    }

    void cellsOfEveryTypeArePlacedByTheirReferences()
    {
        Importing importing;
        const Files files = xlsxOf(
            {{"name='A'",
              "<row r='2'><c r='B2' t='s'><v>0</v></c><c r='D2' s='1'><v>0.25</v></c></row>"
              "<row r='3'><c r='B3' t='s'><v>1</v></c><c r='C3' s='1'/><c r='D3' "
              "t='str'><f>X</f><v>inu</v></c></row>"
              "<row r='4'><c r='B4' t='d'><v>2024-03-01</v></c><c r='D4' t='b'><v>1</v></c></row>"
              "<row r='5'><c r='B5'><v>1.0</v></c><c r='D5' t='e'><v>#DIV/0!</v></c></row>"}},
            "<si><r><t>2</t></r><r><rPr><vertAlign "
            "val='superscript'/></rPr><t>-2</t></r></si><si><t>犬</t><rPh><t>いぬ</t></rPh></si>",
            "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf "
            "numFmtId='9'/></cellXfs>");
        QCOMPARE(itemsOf(must(read(importing, files))), "2⁻²=25%|犬=inu|01/03/2024=TRUE|1");
        VERIFY_CONTAINS(importing.notes(), "a.xlsx:5 A cell here shows the error #DIV/0!");
    }

    void theFirstListIsReadUnlessAnotherIsChosen()
    {
        Importing importing;
        const Files files =
            xlsxOf({{"name='Old' state='hidden'", rowOf({"a", "b"}) + rowOf({"c", "d"})},
                    {"name='Help'", rowOf({"Fill it in"})},
                    {"name='Pets'", rowOf({"dog", "Hund"}) + rowOf({"cat", "Katze"})},
                    {"name='Farm'", rowOf({"cow - Kuh"}) + rowOf({"hen - Huhn"})}});
        QCOMPARE(itemsOf(must(read(importing, files))), "dog=Hund|cat=Katze");
        VERIFY_CONTAINS(importing.notes(),
                        "Of its sheets (Help, Pets, Farm), only “Pets” was read");
        QCOMPARE(itemsOf(must(read(importing, files, {.sheet = "Farm"}))), "cow=Kuh|hen=Huhn");
        QCOMPARE(itemsOf(must(read(importing, files, {.sheet = "3"}))), "cow=Kuh|hen=Huhn");
        VERIFY_CONTAINS(errorOf(read(importing, files, {.sheet = "Zoo"})),
                        "only these: Help, Pets, Farm");
    }

    void anOdsHasWhatItsCellsShow()
    {
        Importing importing;
        const QByteArray rows =
            "<table:table-row><table:table-cell><office:annotation><text:p>Mine</text:p></"
            "office:annotation><text:p>a<text:s/>half</text:p></table:table-cell>"
            "<table:table-cell office:value='0.5'><text:p>50 "
            "%</text:p></table:table-cell><table:table-cell "
            "table:number-columns-repeated='16000'/></table:table-row>"
            "<table:table-row><table:table-cell "
            "table:number-columns-repeated='2'><text:p>Ta<text:span>xi</text:span></text:p></"
            "table:table-cell></table:table-row>"
            "<table:table-row "
            "table:number-rows-repeated='1048000'><table:table-cell/></table:table-row>";
        QCOMPARE(itemsOf(must(read(importing, odsOf(rows)))), "a half=50 %|Taxi=Taxi");
    }

    void aWorkbookNamesThePicturesBesideIt()
    {
        Importing importing({{"owl.png", pictureOf(Qt::red)}, {"cat.png", pictureOf(Qt::blue)}});
        writeZip(importing.path("list.xlsx"),
                 xlsxOf({{"name='A'", rowOf({"Titel", "Bild"}) + rowOf({"Eule", "owl.png"})}}));
        QCOMPARE(itemsOf(must(importing.run())), "Eule*");
    }
};

PARLOUR_TEST(WorkbooksTest)
#include "tst_workbooks.moc"
