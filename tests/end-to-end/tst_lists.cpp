// parlour-pack with lists and workbooks: its guess, its limits, and what it prints.
#include "authoring/packfile.h"
#include "end-to-end/program.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/workbooks.h"

#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace parlour;
using namespace parlour::test;

class ListToolTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileOf(const QString &name, const QByteArray &bytes) const
    {
        writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    static QString outputOf(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        process.waitForFinished(120000);
        return QString::fromUtf8(process.readAll());
    }

    QString printed(const QString &pack, const QStringList &flags) const
    {
        const QString pdf = m_folder.filePath("out.pdf");
        const Finished done =
            runProgram("parlour-pack", QStringList{"print", pack, "-o", pdf, "--force"} + flags);
        return done.status == 0 ? pdf : done.errors;
    }

    /// Where the ink is on a page, in tenths of a millimetre, in its upper half.
    QRect inkOn(const QString &pdf, int page, bool mirrored) const
    {
        const QString number = QString::number(page);
        outputOf("pdftoppm", {"-r", "254", "-f", number, "-l", number, "-png", "-singlefile", pdf,
                              m_folder.filePath("page")});
        const QImage image = QImage(m_folder.filePath("page.png")).mirrored(mirrored, false);
        QRect ink;
        for (int y = 0; y < image.height() / 2; ++y) {
            for (int x = 0; x < image.width(); ++x)
                ink |= qGray(image.pixel(x, y)) < 230 ? QRect(x, y, 1, 1) : QRect();
        }
        return ink;
    }

private slots:
    void theGuessIsPrintedAsTheFlagsThatChangeIt()
    {
        const QString list = fileOf("list.txt", "Caf\xe9 - coffee\nTh\xe9 - tea\n");
        const Finished guessed = runProgram("parlour-pack", {"import", list, "--dry-run"});
        QCOMPARE(guessed.out,
                 "Read as: --kind deck --encoding WINDOWS-1252 --separator dash --header none "
                 "--columns name,match\n  Café  =  coffee\n  Thé  =  tea\n");
        const QStringList flags = guessed.out.section('\n', 0, 0).split(' ').mid(2);
        QCOMPARE(runProgram("parlour-pack", QStringList{"import", list, "--dry-run"} + flags).out,
                 guessed.out);

        const Finished changed =
            runProgram("parlour-pack", {"import", list, "--dry-run", "--encoding", "macintosh",
                                        "--header", "1", "--columns", "match,name"});
        VERIFY_CONTAINS(changed.out, "\n  tea  =  ThÈ\n");
        for (const QString &flag : QStringList{"--encoding", "--header", "--columns"})
            QCOMPARE(runProgram("parlour-pack", {"import", list, "--dry-run", flag, "x"}).status,
                     2);
    }

    void limitsHoldUnderACapOnMemory_data()
    {
        QTest::addColumn<Files>("parts");
        QTest::addColumn<QString>("outcome");
        const auto add = [](const char *name, const Files &parts, const QString &outcome) {
            QTest::newRow(name) << parts << outcome;
        };
        const auto sheet = [](const QByteArray &rows, const QByteArray &strings = {}) {
            return xlsxOf({{"name='A'", rows}}, strings);
        };
        const QByteArray shared = "<row><c t='s'><v>0</v></c><c><v>1</v></c></row>";
        constexpr qsizetype many = 3'000'000;

        add("full.xlsx", sheet(shared.repeated(5000), "<si><t>word</t></si>"), "and 4996 more");
        add("long.xlsx", sheet(shared.repeated(500000), "<si><t>word</t></si>"), "up to 5000");
        add("one text in every row.xlsx",
            sheet(shared.repeated(5000), "<si><t>" + QByteArray(30000, 'a') + "</t></si>"),
            "over 16 MB");
        add("strings.xlsx", sheet(shared, QByteArray("<si/>").repeated(many)), "damaged");
        add("deep.xlsx", sheet(QByteArray("<a>").repeated(many)), "damaged");
        add("far.xlsx", sheet("<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>"),
            "more than 200 columns");
        add("repeats.ods",
            odsOf("<table:table-row table:number-rows-repeated='999999999'><table:table-cell "
                  "table:number-columns-repeated='200'><text:p>a</text:p></table:table-cell></"
                  "table:table-row>"),
            "up to 5000");
        add("rows.txt", {{{}, QByteArray("a - b\n").repeated(2'500'000)}}, "up to 5000");
        add("one cell.csv",
            {{{}, "Question,Options,Answer\nQ," + QByteArray("a|").repeated(2 * many) + ",a"}},
            "more than 32767");
        add("one gift.txt", {{{}, "Q {=a" + QByteArray(4 * many, '~') + '}'}}, "more than 32767");
        add("cells.csv", {{{}, QByteArray("a,").repeated(2 * many)}}, "more than 200 columns");
        add("anki.txt", {{{}, "#html:true\n" + QByteArray("<b>a</b>\tb\n").repeated(1'000'000)}},
            "up to 5000");
        add("aiken.txt", {{{}, QByteArray("Q\nA. a\nB. b\nANSWER: A\n").repeated(500000)}},
            "up to 5000");
        add("gift.txt", {{{}, QByteArray("Q {T}\n").repeated(2'000'000)}}, "up to 5000");
        add("trivia.json",
            {{{}, '[' + QByteArray("{\"correct_answer\":1},").repeated(700000) + "{}]"}},
            "up to 5000");
    }

    void limitsHoldUnderACapOnMemory()
    {
        QFETCH(Files, parts);
        QFETCH(QString, outcome);
        const QTemporaryDir folder;
        const QString file = folder.filePath(QString::fromUtf8(QTest::currentDataTag()));
        QStringList paths;
        for (const auto &[path, bytes] : std::as_const(parts)) {
            writeFile(path.isEmpty() ? file : m_folder.filePath(path), bytes);
            paths.append(path);
        }
        if (!paths.first().isEmpty())
            must(zipFiles(m_folder.path(), paths, file));
        VERIFY_CONTAINS(
            outputOf("prlimit", {"--data=400000000", QString(PARLOUR_BIN_DIR) + "/parlour-pack",
                                 "import", file, "--dry-run"}),
            outcome);
    }

    void theBacksOfCardsLineUpOnEitherPaper()
    {
        for (const auto &[paper, size] :
             QList<std::pair<QString, QString>>{{"a4", "(A4)"}, {"letter", "(letter)"}}) {
            const QString pdf = printed("animals", {"--paper", paper});
            VERIFY_CONTAINS(outputOf("pdfinfo", {pdf}), size);
            const QRect faces = inkOn(pdf, 1, false);
            const QRect backs = inkOn(pdf, 2, true);
            QVERIFY(faces.contains(backs) && faces.left() > 100 && faces.top() > 100);
            QVERIFY(std::abs(faces.center().x() - backs.center().x()) <= 3);
            QVERIFY(std::abs((backs.top() - faces.top()) - (backs.left() - faces.left())) <= 3);
        }
    }

    void aQuizIsPrintedWithItsKeyOnAPageOfItsOwn()
    {
        const QString pack = m_folder.filePath("quiz.parlour");
        runProgram(
            "parlour-pack",
            {"import",
             fileOf("quiz.csv",
                    "Question,Right,Wrong\n<b>Red?</b>,Mars,Venus\nCapital of Peru?,Lima,\n"),
             "-o", pack});
        const QStringList pages =
            outputOf("pdftotext", {"-layout", printed(pack, {"--as", "quiz"}), "-"})
                .split('\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("<b>Red?</b>") && !pages[0].contains("Lima")
                && pages[1].contains("Lima"));
        VERIFY_CONTAINS(pages[1],
                        QRegularExpression("([AB]) +Mars").match(pages[0]).captured(1) + ": Mars");

        const QString list =
            outputOf("pdftotext", {"-layout", printed(pack, {"--as", "list"}), "-"});
        VERIFY_CONTAINS(list.simplified(), "Capital of Peru? Lima");
        VERIFY_CONTAINS(printed("dragon-of-muddlecombe", {}), "A story cannot be printed");
    }
};

PARLOUR_TEST(ListToolTest)
#include "tst_lists.moc"
