#include "authoring/csvwriter.h"
#include "authoring/import/table/csv.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;

class CsvWriterTest : public QObject
{
    Q_OBJECT

private slots:
    void textStaysText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cell");
        QTest::newRow("plain") << "Mary-Ann"
                               << "Mary-Ann";
        QTest::newRow("comma and quotes") << "a,\"b\""
                                          << "a,\"b\"";
        QTest::newRow("formula") << "=1+1"
                                 << "'=1+1";
        QTest::newRow("plus") << "+1"
                              << "'+1";
        QTest::newRow("minus") << "-1"
                               << "'-1";
        QTest::newRow("at") << "@SUM(A1)"
                            << "'@SUM(A1)";
        QTest::newRow("after a space") << " =1"
                                       << "' =1";
        QTest::newRow("after a semicolon") << "a;=1"
                                           << "a;'=1";
        QTest::newRow("on a second line") << "a\n=1"
                                          << "a\n'=1";
        QTest::newRow("full width") << "＝1"
                                    << "'＝1";
    }

    void textStaysText()
    {
        QFETCH(QString, text);
        QFETCH(QString, cell);
        const QByteArray csv = csvOf({{text, -3}});
        QVERIFY(csv.startsWith("\xef\xbb\xbf"));
        QCOMPARE(must(splitCsv(QString::fromUtf8(csv.mid(3)), {})).rows.first().cells,
                 QStringList({cell, "-3"}));
    }
};

PARLOUR_TEST(CsvWriterTest)
#include "tst_csvwriter.moc"
