#include "end-to-end/program.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QImage>
#include <QTemporaryDir>

using namespace parlour;
using namespace parlour::test;

class AppTest : public QObject
{
    Q_OBJECT

private slots:
    void commandLineIsAnswered_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");

        QTest::newRow("help") << "--help" << 0 << "Usage: parlour";
        QTest::newRow("version") << "--version" << 0 << "parlour 0.";
        QTest::newRow("no display") << "" << 1 << "--screenshots";
        QTest::newRow("unknown flag") << "--colour" << 2 << "colour";
        QTest::newRow("unknown game") << "--game chess" << 2 << "memory";
        QTest::newRow("bad size") << "--size big" << 2 << "1280x800";
        QTest::newRow("bad seed") << "--seed x" << 2 << "whole number";
        QTest::newRow("no such pack") << "/dev/null/x.parlour" << 1 << "no file or folder";
        QTest::newRow("bad link") << "--join ftp://x" << 2 << "six letters";
        QTest::newRow("kiosk and link") << "--kiosk --join BCDFGH" << 2 << "staff area";
        QTest::newRow("bad folder") << "--screenshots /dev/null/x" << 1 << "cannot be made";
    }

    void commandLineIsAnswered()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, says);

        const Finished run = runProgram("parlour", QProcess::splitCommand(arguments));
        QCOMPARE(run.status, status);
        VERIFY_CONTAINS(status == 0 ? run.out : run.errors, says);
    }

    void pinIsReadFromStandardInputAndStoredHashed()
    {
        const QTemporaryDir folder;
        const QStringList flags{"--set-pin", "--data-dir", folder.path()};
        VERIFY_CONTAINS(runProgram("parlour", flags, "12\n").errors, "4 to 12 digits");
        QCOMPARE(runProgram("parlour", flags, "86427531\n").status, 0);
        const QByteArray stored = readFile(folder.filePath("parlour.db"));
        QVERIFY(stored.contains("$argon2id$") && !stored.contains("86427531"));
    }

    void backupAndRestoreAreOneCommandEach()
    {
        const QTemporaryDir folder;
        const auto run = [&](const QString &data, const QStringList &flags) {
            return runProgram("parlour", QStringList{"--data-dir", folder.filePath(data)} + flags,
                              "2468");
        };
        const QString file = folder.filePath("backup.db");
        VERIFY_CONTAINS(run("old", {"--backup", file}).errors, "no such file");
        QCOMPARE(run("old", {"--set-pin"}).status, 0);
        QCOMPARE(run("old", {"--backup", file}).status, 0);
        QCOMPARE(run("new", {"--restore", file}).out, "Restored.\n");
        QVERIFY(readFile(folder.filePath("new/parlour.db")).contains("$argon2id$"));
    }

    void screenshotsNeedNoDisplay()
    {
        const QTemporaryDir folder;
        const Finished run = runProgram(
            "parlour", {"--screenshots", folder.path(), "--game", "memory", "--size", "720x1280"});
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        QVERIFY2(!run.errors.contains(".qml"), qPrintable(run.errors));

        const QImage home(folder.filePath("home.png"));
        const QImage play(folder.filePath("memory-play.png"));
        const QImage end(folder.filePath("memory-end.png"));
        QCOMPARE(home.size(), QSize(720, 1280));
        QVERIFY(!play.isNull() && !end.isNull() && home != play && play != end);
    }
};

PARLOUR_TEST(AppTest)
#include "tst_app.moc"
