#include "authoring/checker.h"
#include "authoring/importing.h"

#include <sndfile.h>

using namespace parlour;
using namespace parlour::test;

class QuestFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void fileAsPeopleWriteItBecomesASoundCampaign()
    {
        Importing importing(Files{
            {"data/quests.js", readFile(PARLOUR_SOURCE_DIR "/tests/fuzz/inputs/quests/ferry.js")},
            {"assets/a.png", pictureOf(Qt::red)},
            {"assets/a.aiff", soundOf(SF_FORMAT_AIFF | SF_FORMAT_PCM_16)},
            {"app.js", "start();"}});
        const Pack pack = must(importing.run());
        const campaign::Campaign &story = pack.campaign;
        const campaign::Quest &ferry = story.quests[0];
        QCOMPARE(ferry.title, "The Last Ferry");
        QCOMPARE(ferry.opening.description, "The ferryman wants ${fare}.");
        QCOMPARE(json::write(*ferry.position), object("{'x': 0.12, 'y': 0.44}"));
        QVERIFY(!ferry.opening.image.isEmpty() && ferry.ambience.isEmpty()
                && isWav(importing.media(ferry.actionSound)));
        QCOMPARE(
            json::write(ferry.opening.choices[0].consequence),
            QJsonObject({{"result", "It's dry."}, {"effects", object("{'hp': 0, 'gold': -10}")}}));

        const campaign::Choice &swim = ferry.opening.choices[1];
        QCOMPARE(
            json::write(swim.consequence),
            object("{'result': 'Cold.', 'effects': {'gold': 5, 'lives': -1}, 'deeds': ['dead']}"));
        QCOMPARE(json::write(swim.byClass[0]),
                 object("{'class': 'otter', 'result': 'Lovely.', 'effects': {'gold': 5, 'hp': 5}, "
                        "'deeds': ['dead']}"));
        QCOMPARE(story.quests[1].prerequisites, QStringList{"ferry"});
        QCOMPARE(story.endings.size(), 1);
        QCOMPARE(checkWithoutMedia(pack, {}).errorCount(), 0);

        for (const QString &note :
             QStringList{"quests.js:1 Other files are not read",
                         "quests.js:6 “https://example.org/river.wav” is an address",
                         "quests.js:7 The ${…}", "quests.js:11 This value is code",
                         "quests.js:12 Its id is missing", "quests.js:15 There is no quest “moat”",
                         "“hp” starts at 100", "“lives” starts at 3", "no endings"})
            VERIFY_CONTAINS(importing.notes(), note);

        QVERIFY(must(importing.run("data/quests.js")).campaign.quests[0].opening.image.isEmpty());
        QVERIFY(!must(importing.run("data/quests.js", {.mediaFolder = importing.path("assets")}))
                     .campaign.quests[0]
                     .opening.image.isEmpty());
    }

    void questsAreFoundHoweverTheyAreHeld_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("ids");

        const QByteArray both = "const a = A\nconst b = B\n";
        QTest::newRow("another order") << both + "const all = [b, a];\nexport default all;"
                                       << "b a";
        QTest::newRow("no export") << both + "let all = [a, b,]"
                                   << "a b";
        QTest::newRow("no list") << both << "a b";
        QTest::newRow("one left out") << both + "export default [b];"
                                      << "b";
        QTest::newRow("inline") << QByteArray("export const all = [A, /* B, */\n// B,\n];") << "a";
        QTest::newRow("lone") << QByteArray("'use strict';\nexport default A") << "a";
        QTest::newRow("CommonJS") << both + "module.exports = { b, a };"
                                  << "a b";
        QTest::newRow("JSON") << QByteArray(
            "{\"quests\": [{\"id\": \"a\", \"title\": \"T\", \"choices\": []}]}")
                              << "a";
        QTest::newRow("repeated id") << QByteArray("[A, A]") << "a a-2";
        QTest::newRow("among code") << "function f(x) { return x.replace(/'/g, ''); }\n" + both
                                           + "console.log(a);\nexport { a, b };"
                                    << "a b";
        QTest::newRow("a call in the list")
            << both + "export default [a, make('c', [1]), b, missing];"
            << "a b";
        QTest::newRow("missing comma") << QByteArray("const all = [\nA\nB\n]") << "a b";
    }

    void questsAreFoundHoweverTheyAreHeld()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, ids);
        text.replace("A", "{ id: 'a', title: 'x // y', choices: [] }")
            .replace("B", "{ id: 'b', title: 'x // y', choices: [] }");

        QStringList found;
        for (const campaign::Quest &quest :
             must(Importing(Files{{"q.js", text}}).run("q.js")).campaign.quests)
            found.append(quest.id());
        QCOMPARE(found.join(' '), ids);
    }

    void statsAreWhateverNumbersTheChoicesCarry()
    {
        Importing importing(Files{
            {"q.js", "[{ id: 1, title: 'A', questDescription: `\n  One\n  line.\n\n  Two.`, map: "
                     "'x', prerequisites: [2], colour: 'red', choices: ["
                     "{ id: 'c', description: 'C', result: 'R', time: -30, ghostsSeen: '2' }, { "
                     "id: 'c', description: 'D', time: -5 }] },"
                     "{ id: 2, title: 'B', position: { left: '300px', top: '9%' }, prerequisites: "
                     "['1'], choices: [{ description: 'E', time: -1.6 }] }]"}});
        const Pack pack = must(importing.run("q.js"));
        const campaign::Campaign &story = pack.campaign;
        QCOMPARE(story.quests[0].opening.description, "One line.\n\nTwo.");
        QCOMPARE(story.stats[0].name + ' ' + QString::number(story.stats[0].start),
                 "Ghosts Seen 0");
        QCOMPARE(story.stats[1].name + ' ' + QString::number(story.stats[1].start), "Time 32");
        QVERIFY(story.endings.isEmpty() && !story.quests[1].position);
        QCOMPARE(checkWithoutMedia(pack, {}).errorCount(), 0);
        for (const QString &note : QStringList{"not a place on a map", "no use for “colour”",
                                               "was rounded", "cannot come first"})
            VERIFY_CONTAINS(importing.notes(), note);
    }

    void otherListsAndOddValuesAreReported()
    {
        Importing importing(
            Files{{"q.js", "const act1 = [{ title: 'A', choices: [] }];\n"
                           "const act2 = [{ title: 'B', description: ['x'], image: {}, choices: [{ "
                           "description: 'C', results: {} }] }];\n"
                           "const items = [{ title: 'Sword', description: 'Sharp' }];"}});
        QCOMPARE(must(importing.run("q.js")).campaign.quests.value(0).title, "B");
        for (const QString &note :
             QStringList{"q.js:1 This quest is not in", "q.js:3 This quest is not in",
                         "“description”", "“image”", "“results”"})
            VERIFY_CONTAINS(importing.notes(), note);
    }

    void healthCanRunOut()
    {
        const Pack pack =
            must(Importing(Files{{"q.js", "({})\nconst q = { title: 'A', choices: [{ description: "
                                          "'Jump', health: -100 }, { description: 'Stay' }] }"}})
                     .run("q.js"));
        QCOMPARE(json::write(pack.campaign.endings.value(0).when),
                 object("{'atMost': {'health': 0}}"));
    }

    void fileThatWouldNeverEndIsCutShort()
    {
        QByteArray doubling = "const a0 = [1, 1];\n";
        for (int level = 1; level < 60; ++level)
            doubling +=
                QString("const a%1 = [...a%2, ...a%2];\n").arg(level).arg(level - 1).toUtf8();

        for (const auto &[text, says] : QList<std::pair<QByteArray, QString>>{
                 {doubling, "too much"},
                 {QByteArray(32, '[') + "\nconst", "nested too deeply"},
                 {QByteArray(100000, '['), "nested too deeply"}}) {
            Importing importing(Files{{"q.js", text}});
            VERIFY_CONTAINS(errorOf(importing.run("q.js")), "no quests");
            VERIFY_CONTAINS(importing.notes(), says);
        }
    }
};

PARLOUR_TEST(QuestFilesTest)
#include "tst_questfiles.moc"
