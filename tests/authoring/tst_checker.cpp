#include "authoring/builtinpacks.h"
#include "authoring/checker.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;

class CheckerTest : public QObject
{
    Q_OBJECT

    static QStringList linesOf(const Findings &findings)
    {
        QStringList lines;
        for (const Finding &finding : findings) {
            const bool isError = finding.severity == Finding::Severity::Error;
            lines.append(QLatin1String(isError ? "" : "warning: ") + finding.place + ": "
                         + finding.message);
        }
        return lines;
    }

    static CheckReport check(const Pack &pack, const ExplorerLimits &limits = {1000, 100})
    {
        return checkPack({{pack}}, Origin::Outside, limits);
    }

private slots:
    void chainOf500QuestsIsPlayedToItsEnd()
    {
        using namespace campaign;
        Pack pack = exampleCampaign();
        pack.campaign = {};
        for (int number = 0; number < 500; ++number) {
            const Choice choice{
                .id = "on", .description = "Go on", .consequence = {.result = "You do."}};
            pack.campaign.quests.append(
                {.opening = {QString::number(number), "A road.", {}, {choice}},
                 .title = "Road",
                 .prerequisites = {QString::number(number - 1)}});
        }
        pack.campaign.quests.first().prerequisites.clear();
        const CheckReport report = check(pack, {2000, 20});
        QCOMPARE(linesOf(report.findings), QStringList());
        QCOMPARE(report.exploration->states, 1001);
        QCOMPARE(report.exploration->endings.first().runs, 20);
    }

    void builtInPacksHaveNoFindings_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString &id : builtInPackIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void builtInPacksHaveNoFindings()
    {
        QFETCH(QString, id);
        QTest::failOnWarning(QRegularExpression("."));
        const PackContents contents = must(readPackAt(builtInPackFolder(id)));
        const CheckReport report = checkPack(contents, Origin::BuiltIn, {10000, 3000});
        QCOMPARE(contents.bundle.pack.id, id);
        QCOMPARE(linesOf(report.findings), QStringList());

        if (id != "dragon-of-muddlecombe")
            return;
        int deaths = 0;
        for (const auto &[ending, runs] : report.exploration->endings)
            deaths += ending.when.atMost.value("hp", -1) == 0 ? runs : 0;
        QVERIFY(deaths > 0.2 * 3000 && deaths < 0.6 * 3000);
    }

    void exampleInTheDocsHasNoFindings()
    {
        const QByteArray page = readFile(PARLOUR_SOURCE_DIR "/docs/reference/campaigns.md");
        const QString example = QString::fromUtf8(page).section("```json", 1).section("```", 0, 0);
        QStringList unknownKeys;
        const Pack pack = must(readPack(must(json::parse(example.toUtf8())), &unknownKeys));

        const CheckReport report = check(pack);
        QCOMPARE(linesOf(report.findings) + unknownKeys, QStringList());
        QVERIFY(report.exploration->complete);
    }

    void faultIsReportedWithItsPlace_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("finding");

        const auto row = [](const char *name, const QString &from, const QString &to,
                            const QString &finding) {
            QTest::newRow(name) << from << to << finding;
        };
        row("stat", "'gold':-10", "'glod':-10",
            "quests[0].choices[0].effects: There is no stat “glod”.");
        row("item", "'gain':['key']", "'gain':['kye']",
            "quests[0].scenes[0].choices[0].gain: There is no item “kye”.");
        row("deed", "['swam']", "['swum']", "quests[0].choices[1].deeds: There is no deed “swum”.");
        row("class", "'class':'otter'", "'class':'seal'",
            "quests[0].choices[1].byClass[0].class: There is no class");
        row("scene", "'id':'bank'", "'id':'shore'",
            "quests[0].choices[1].next: This quest has no scene “bank”.");
        row("quest", "['ferry']", "['fery']", "quests[1].prerequisites: There is no quest “fery”.");
        row("media", "'id':'tower'", "'id':'tower','image':'media/t.png'",
            "quests[1].image: media/t.png: The pack has no such file");
        row("duplicate", "'id':'go'", "'id':'dig'",
            "quests[0].scenes[0].choices[1].id: “dig” is already the id of");
        row("cycle", "'id':'ferry'", "'id':'ferry','prerequisites':['tower']",
            "wait for each other: ferry → tower → ferry.");
        row("lost quest", "'id':'tower'", "'id':'tower','needs':{'atLeast':{'hp':21}}",
            "quests[1].needs: “tower” can never be reached.");
        row("lost choice", "'target':7", "'target':13",
            "quests[1].choices[0].needs: “open” can never be reached.");
        row("lost ending", "'atLeast':{'gold':50}", "'atLeast':{'gold':66}",
            "endings[1].when: “rich” can never be reached.");
        row("dead end", "'id':'swim'", "'id':'swim','needs':{'classes':['miller']}",
            "quests[0].choices: “ferry” leaves no choice to this player: otter");
        row("fate", "'edges':[10]", "'edges':[5,10]",
            "fate.texts: These numbers need 3 rows of 2 texts.");
    }

    void faultIsReportedWithItsPlace()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, finding);

        QString text =
            QString::fromUtf8(json::compact(writePack(exampleCampaign()))).replace('"', '\'');
        QVERIFY(text.contains(from));
        const Findings findings = check(must(readPack(object(text.replace(from, to))))).findings;
        VERIFY_CONTAINS(linesOf(findings).join('\n'), finding);
        QVERIFY(findings.errorCount() > 0);
    }

    void sceneWithNoWayOutIsReported()
    {
        Pack pack = exampleCampaign();
        pack.campaign.quests[0].scenes[0].choices = {
            {.id = "wait", .description = "Wait", .consequence = {.next = "bank"}}};
        VERIFY_CONTAINS(linesOf(check(pack).findings).join('\n'), "round and round through “bank”");
    }

    void pastTheLimitItSamplesAndOnlyWarns()
    {
        Pack pack = exampleCampaign();
        pack.campaign.endings[1].when.atLeast["gold"] = 999;
        const CheckReport report = check(pack, {3, 200});
        QVERIFY(!report.exploration->complete);
        QCOMPARE(linesOf(report.findings),
                 QStringList{"warning: endings[1].when: “rich” was not reached in the sample."});
    }

    void facesAreCheckedForCropsAndSharedNames()
    {
        Pack pack = facesOf(2);
        pack.faces[0].crop.y = 0.9;
        pack.faces[1].aliases.append("face-aaaaa");
        const QString lines = linesOf(check(pack).findings).join('\n');
        VERIFY_CONTAINS(lines, "faces[0].crop: The crop must lie inside");
        VERIFY_CONTAINS(lines,
                        "warning: faces[1].aliases: “face-aaaaa” is the name of Face Aaaaa.");
    }
};

PARLOUR_TEST(CheckerTest)
#include "tst_checker.moc"
