#include "end-to-end/program.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/wireclients.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace parlour;
using namespace parlour::test;

class PackToolTest : public QObject
{
    Q_OBJECT

private slots:
    void listsAndShowsBuiltInPacks()
    {
        const QJsonArray packs =
            QJsonDocument::fromJson(runProgram("parlour-pack", {"list"}).out.toUtf8()).array();
        QCOMPARE(packs.first(), object("{'id': 'animals', 'kind': 'deck', 'title': 'Animals'}"));

        const Finished shown = runProgram("parlour-pack", {"show", "famous-faces"});
        QVERIFY(must(readPack(must(json::parse(shown.out.toUtf8())))).faces.size() >= 48);
    }

    void checkPrintsEndingsAndExitsByWhatItFinds()
    {
        const QTemporaryDir folder;
        QJsonObject pack = writePack(exampleCampaign());
        const auto check = [&] {
            writeFile(folder.filePath("pack.json"), json::compact(pack));
            return runProgram("parlour-pack", {"check", folder.path()});
        };

        pack["colour"] = "green";
        const Finished warned = check();
        QCOMPARE(warned.status, 0);
        VERIFY_CONTAINS(warned.errors, "warning: colour:");
        VERIFY_CONTAINS(warned.out, "%  sunk: Sunk (defeat)");

        pack.remove("items");
        const Finished failed = check();
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.errors, "error: quests[1].choices[0].spend: There is no item");
    }

    void importWritesAPackThatTheOtherCommandsRead()
    {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("out.parlour");
        writeFile(folder.filePath("animals/sign.svg"),
                  "<svg viewBox='0 0 9 9'><text y='8'>Hi</text></svg>");
        writeFile(folder.filePath("animals/phone.heic"), "....ftypheic");

        const Finished made = runProgram(
            "parlour-pack", {"import", folder.filePath("animals"), "--kind", "faces", "-o", pack});
        QCOMPARE(made.status, 0);
        QCOMPARE(made.out, pack + ": Animals, faces: 1\n");
        QVERIFY2(
            made.errors.startsWith("parlour-pack: phone.heic: skipped: The picture cannot be read")
                && made.errors.count('\n') == 1,
            qPrintable(made.errors));
        QCOMPARE(runProgram("parlour-pack", {"check", pack}).status, 0);
        const auto idAfterImportTo = [&](const QString &file) {
            runProgram("parlour-pack", {"import", folder.filePath("animals"), "-o", file});
            return must(json::parse(runProgram("parlour-pack", {"show", file}).out.toUtf8()))
                .value("id")
                .toString();
        };
        const QTemporaryDir elsewhere;
        const QString id = idAfterImportTo(pack);
        QCOMPARE(idAfterImportTo(pack), id);
        QVERIFY(idAfterImportTo(elsewhere.filePath("out.parlour")) != id);

        const QByteArray before = readFile(pack);
        QCOMPARE(runProgram("parlour-pack",
                            {"import", folder.filePath("animals/phone.heic"), "-o", pack})
                     .status,
                 1);
        QCOMPARE(readFile(pack), before);
        QCOMPARE(
            QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            QStringList({"animals", "out.parlour"}));
    }

    void outputReplacesOnlyAPackUnlessForcedAndNeverItsSource()
    {
        const QTemporaryDir folder;
        const QByteArray words = "name,match\ncat,chat\ndog,chien\n";
        const QString sheet = folder.filePath("in/words.csv");
        const QString other = folder.filePath("other.csv");
        writeFile(sheet, words);
        writeFile(other, words);
        QFile::link(sheet, folder.filePath("link.csv"));
        const auto import = [](const QStringList &flags) {
            return runProgram("parlour-pack", QStringList{"import"} + flags);
        };

        for (const QString &output :
             {sheet, folder.filePath("link.csv"), folder.filePath("in/../in/words.csv")}) {
            for (const QString &source : {sheet, folder.filePath("in")})
                VERIFY_CONTAINS(import({source, "-o", output, "--force"}).errors, "being imported");
        }
        VERIFY_CONTAINS(import({sheet, "-o", other}).errors, "--force");
        QVERIFY(readFile(sheet) == words && readFile(other) == words);

        QCOMPARE(import({sheet, "-o", other, "--force"}).status, 0);
        QCOMPARE(import({sheet, "-o", other}).status, 0);
        VERIFY_CONTAINS(import({other, "-o", other}).errors, "being imported");
    }

    void importThatIsStoppedWhileItChecksAStoryLeavesNothing_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("kill -9, and another import") << SIGKILL;
    }

    void importThatIsStoppedWhileItChecksAStoryLeavesNothing()
    {
        QFETCH(int, signal);
        const QTemporaryDir source;
        const QTemporaryDir target;
        QStringList quests;
        for (int number = 0; number < 500; ++number)
            quests.append(
                QString(
                    "{id: 'q%1', title: 'Quest %1', description: 'Go on.', choices: [{description: "
                    "'Left', result: 'Gold.', gold: %1}, {description: 'Right', result: 'None.'}]}")
                    .arg(number));
        writeFile(source.filePath("quests.js"),
                  "export default [" + quests.join(',').toUtf8() + "];");

        QProcess import;
        import.start(PARLOUR_BIN_DIR "/parlour-pack", {"import", source.filePath("quests.js"), "-o",
                                                       target.filePath("story.parlour")});
        awaitThat([&] { return filesHolding(target.path(), "Quest 499").contains("pack.json"); },
                  "the check to begin");
        QCOMPARE(stopProcess(import, signal), signal == SIGINT ? 1 : -1);
        if (signal == SIGKILL)
            runProgram("parlour-pack",
                       {"import", source.filePath("none"), "-o", target.filePath("none.parlour")});
        QCOMPARE(
            QDir(target.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            QStringList());
    }

    void badInputAndBadUsageDiffer()
    {
        QCOMPARE(runProgram("parlour-pack", {"check", "no-such-pack"}).status, 1);
        QCOMPARE(runProgram("parlour-pack", {"check"}).status, 2);
        QCOMPARE(runProgram("parlour-pack", {}).status, 2);
        QCOMPARE(runProgram("parlour-pack", {"import", "x"}).status, 2);
        QCOMPARE(runProgram("parlour-pack", {"import", "x", "-o", "y", "--kind", "z"}).status, 2);
        VERIFY_CONTAINS(runProgram("parlour-pack", {"--help"}).out, "check ID|PACK");
    }
};

PARLOUR_TEST(PackToolTest)
#include "tst_packtool.moc"
