#include "storage/knowledge.h"
#include "storage/store.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;

class ProfilesTest : public QObject
{
    Q_OBJECT

private slots:
    void whatIsKnownGoesWithItsProfileOrItsPack()
    {
        Store store;
        KnowledgeRepository knowledge(store.database);
        store.packs.install(deckOf(2, "words"));
        for (const QString &profile : QStringList{"robin", "sam", "nobody"})
            knowledge.note(profile, "words", "dog", false);
        knowledge.note("robin", "words", "dog", true);
        QCOMPARE(must(knowledge.of("robin", {}).wait())["words"].knowledge,
                 Knowledge({{"dog", true}}));
        QCOMPARE(must(knowledge.of("sam", {}).wait())["words"].knowledge,
                 Knowledge({{"dog", false}}));

        store.profiles.remove("sam");
        QCOMPARE(store.count("knowledge"), 1);
        store.packs.remove("words");
        QCOMPARE(store.count("knowledge"), 0);
    }

    void nameIsStoredAsTyped_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"Zoë", "さくら", "प्रिया", "ليلى", "👩‍👩‍👧",
                                 "a <img src=\"x\">", "'); DROP TABLE seats;--", "100% %1 ?"})
            QTest::newRow(name) << QString::fromUtf8(name);
    }

    void nameIsStoredAsTyped()
    {
        QFETCH(QString, name);
        Store store;
        must(store.profiles.save({"robin", "  " + name + ' ', "owl"}).wait());
        QCOMPARE(must(store.profiles.all().wait())[1].name, name);
    }

    void badNameIsExplained()
    {
        VERIFY_CONTAINS(errorOf(checkedName(" \u200b ")), "Type a name");
        VERIFY_CONTAINS(errorOf(checkedName(QString("a") + QChar::Null)), "control");
        VERIFY_CONTAINS(errorOf(checkedName(QString("a") + QChar(0x202e))), "control");
        VERIFY_CONTAINS(errorOf(checkedName(QString(25, 'a'))), "24");
        QVERIFY(checkedName(QString("😀").repeated(24)));
    }

    void deletingTakesItsMatchesButNotOthersResults()
    {
        Store store;
        store.add("memory/a", {"robin"}, won(1, 1));
        store.add("memory/b", {"robin", "bot:sharp"});
        store.add("memory/c", {"robin", "sam"}, {{Outcome::Lost}, {Outcome::Won}});
        must(store.profiles.remove("robin").wait());

        QCOMPARE(store.count("matches"), 1);
        QCOMPARE(store.count("seats WHERE profile_id = 'robin' OR opponent LIKE '%robin'"), 0);
        QCOMPARE(must(store.history.stats("sam", {}).wait()).byOpponent[PlayerId()],
                 (HistoryTally{1, 0, 0}));
    }

    void adoptingGivesNoSecondFirstTry()
    {
        Store store;
        store.add("memory/daily/a", {"robin"}, won(1, 1));
        store.profiles.adopt("robin", {store.add("memory/daily/a", {unnamedId}, won(2, 1))}, true);
        store.profiles.adopt("sam", {store.add("memory/daily/a", {unnamedId}, won(3, 1))}, true);

        QCOMPARE(must(store.scores.bests("robin", "memory").wait())[0].score, 1);
        QCOMPARE(must(store.scores.bests("sam", "memory").wait())[0].score, 3);
    }

    void adoptingMovesOnlyTheNamedMatches()
    {
        Store store;
        store.add("memory/a", {unnamedId}, won(1, 1));
        const QString kept = store.add("memory/a", {unnamedId}, won(2, 1));
        const QString against = store.add("memory/b", {unnamedId, "robin"});
        store.profiles.adopt("robin", {kept, against});

        QCOMPARE(must(store.scores.bests("robin", "memory").wait())[0].score, 2);
        QCOMPARE(must(store.scores.bests(unnamedId, "memory").wait())[0].score, 1);
        QCOMPARE(must(store.matches.load(against).wait()).header.players[0].profileId, unnamedId);
    }
};

PARLOUR_TEST(ProfilesTest)
#include "tst_profiles.moc"
