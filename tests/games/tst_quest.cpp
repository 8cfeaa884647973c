#include "games/quest/maplayout.h"
#include "games/quest/view.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;

class QuestTest : public QObject
{
    Q_OBJECT

    using Action = quest::Action;
    using Phase = quest::Phase;

    struct Story : Playing<quest::View>
    {
        explicit Story(const QString &heroClass, const Pack &pack = exampleCampaign(),
                       const QString &seed = "a")
            : Playing(Match::start(setupOf("quest", "{'class': '" + heroClass + "'}", {""}, seed),
                                   share(pack)))
        {}

        QString act(Action action, int index = 0) { return play(0, quest::Move{action, index}); }
        quest::PageView page() const { return view().page.value(); }
        QList<int> stats() const { return {view().stats[0].amount, view().stats[1].amount}; }

        void take(int choice)
        {
            QCOMPARE(act(Action::Choose, choice), "");
            QCOMPARE(act(Action::Proceed), "");
        }
    };

    /// Has swum, dug with that luck, and sees the result.
    static Story digger(const QString &heroClass, bool lucky)
    {
        for (int seed = 0;; ++seed) {
            Story story(heroClass, exampleCampaign(), QString::number(seed));
            story.act(Action::Enter, 0);
            story.take(1);
            story.act(Action::Choose, 0);
            if (story.page().roll.passed == lucky)
                return story;
        }
    }

    static Pack bare(const QString &quests)
    {
        return must(
            readPack(object("{'format': 1, 'id': 'a', 'kind': 'campaign', 'title': 'A', 'quests': "
                            + quests + '}')));
    }

private slots:
    void aPlainStoryHasOnlyWhatItIsGiven()
    {
        Pack pack = bare("[{'id': 'door', 'title': '', 'description': 'A door.', 'choices': "
                         "[{'id': 'a', 'description': 'Open it', 'next': 'hall'}], 'scenes': ["
                         "{'id': 'hall', 'description': 'A hall.', 'choices': [{'id': 'a', "
                         "'description': 'Go back', 'result': 'Phew.', 'next': 'door'}, {'id': "
                         "'b', 'description': 'Go on', 'next': 'pit'}]},"
                         "{'id': 'pit', 'description': 'A pit!', 'ending': {'title': 'Down', "
                         "'defeat': true}}]}]");
        pack.campaign.plain = true;
        Story story("", pack);
        QVERIFY(story.view().phase == Phase::Scene && story.view().stats.isEmpty()
                && !story.page().canLeave);
        story.act(Action::Choose, 0);
        QCOMPARE(story.page().text, "A hall.");
        story.take(0);
        QCOMPARE(story.page().text, "A door.");
        story.act(Action::Choose, 0);
        story.act(Action::Choose, 1);
        const quest::EndView end = story.view().end.value();
        QCOMPARE(QStringList({end.title, end.text}) + end.fate, QStringList({"Down", "A pit!"}));
    }

    void aRoomVotesItsWayIntoAQuestThatIsAnEnding()
    {
        Playing<quest::View> room(Match::start(
            setupOf("quest", "{'vote': true}", {""}),
            share(bare("[{'id': 'last', 'title': 'Home', 'description': 'Bed.', 'ending': {}}]"))));
        room.wait(std::chrono::minutes(5));
        QCOMPARE(room.view().end.value().text, "Bed.");
    }

    void classSetsTheStartingStats()
    {
        QCOMPARE(Story("miller").stats(), QList({20, 15}));
        QCOMPARE(Story("otter").stats(), QList({20, 0}));
    }

    void lockedQuestsAndChoicesSayWhatTheyNeed()
    {
        Story story("otter");
        QCOMPARE(story.view().pins[1].needs, "Needs: “The ferry”");
        QCOMPARE(story.act(Action::Enter, 1), "locked");
        story.act(Action::Enter, 0);
        QCOMPARE(story.page().choices[0].needs, "Needs: 10 Gold");
        QCOMPARE(story.act(Action::Choose, 0), "locked");
    }

    void choiceTakesEffectAtOnceAndOnlyOnce()
    {
        Story story("miller");
        story.act(Action::Enter, 0);
        story.act(Action::Choose, 0);
        QCOMPARE(story.stats(), QList({20, 5}));
        QCOMPARE(story.page().statChanges[0].amount, -10);
        QVERIFY(story.view().pins[0].finished);

        QCOMPARE(story.act(Action::Choose, 0), "not-now");
        QCOMPARE(story.act(Action::Leave), "not-now");
        story.act(Action::Proceed);
        QCOMPARE(story.act(Action::Enter, 0), "finished");
    }

    void oneCanTurnBackOnlyBeforeChoosing()
    {
        Story story("otter");
        story.act(Action::Enter, 0);
        QCOMPARE(story.act(Action::Leave), "");
        story.act(Action::Enter, 0);
        story.take(1);
        QCOMPARE(story.act(Action::Leave), "not-now");
        QVERIFY(!story.view().pins[0].finished);
    }

    void resultDiffersByClass()
    {
        QCOMPARE(digger("miller", true).stats()[0], 5);
        QCOMPARE(digger("otter", true).stats()[0], 20);
    }

    void diceKeepToTheOddsShown()
    {
        const Pack pack = exampleCampaign();
        int passes = 0;
        for (int seed = 0; seed < 600; ++seed) {
            Story story("otter", pack, QString::number(seed));
            story.act(Action::Enter, 0);
            story.take(1);
            QCOMPARE(story.page().choices[0].odds, 58);
            story.act(Action::Choose, 0);
            const quest::Roll roll = story.page().roll;
            QCOMPARE(roll.passed, roll.dice[0] + roll.dice[1] >= 7);
            passes += roll.passed ? 1 : 0;
        }
        QVERIFY(passes > 310 && passes < 390);
    }

    void deathEndsTheStoryOnceItsResultIsRead()
    {
        Story story = digger("miller", false);
        QCOMPARE(story.stats()[0], 0);
        QVERIFY(!story.match.result());
        story.act(Action::Proceed);
        QCOMPARE(story.result().outcome, Outcome::Lost);
        QCOMPARE(story.result().trophy, "sunk");
    }

    void itemIsGainedAndSpentOnTheWayToAnEnding()
    {
        Story story = digger("miller", true);
        QCOMPARE(story.page().itemChanges[0].name, "Iron key");
        story.act(Action::Proceed);
        story.act(Action::Enter, 1);
        story.take(0);

        QVERIFY(story.view().items.isEmpty());
        QCOMPARE(story.result().trophy, "rich");
        QCOMPARE(story.result().score, 2 * 5 + 65 + 5 + 100);
        QCOMPARE(story.view().end->fate,
                 QStringList({"{name} is sore but rich.", "The river still tells of it."}));
        QCOMPARE(story.view().end->path.size(), 3);
    }

    void bareCampaignHasHealthGoldAndEndings()
    {
        const Pack pack =
            bare("[{'id': 'q', 'title': 'Q', 'choices': ["
                 "{'id': 'a', 'description': 'A', 'effects': {'hp': -40, 'gold': 35}},"
                 "{'id': 'b', 'description': 'B', 'effects': {'hp': -400}}]}]");
        for (const int choice : {0, 1}) {
            Story story("", pack);
            story.act(Action::Enter, 0);
            story.take(choice);
            QCOMPARE(story.stats(), choice == 0 ? QList({60, 35}) : QList({0, 0}));
            QCOMPARE(story.result().outcome, choice == 0 ? Outcome::Won : Outcome::Lost);
        }
    }

    void ownHealthIsAsDeadlyAsTheDefault()
    {
        for (const QString &stat : QStringList{"hp", "patience"}) {
            Pack pack =
                bare("[{'id': 'q', 'title': 'Q', 'choices': [{'id': 'a', 'description': 'A', "
                     "'effects': {'hp': -9, 'patience': -9}}]}]");
            pack.campaign.stats = {{.id = stat, .name = "Energy", .start = 5}};
            Story story("", pack);
            story.act(Action::Enter, 0);
            story.take(0);
            QCOMPARE(story.result().outcome, stat == "hp" ? Outcome::Lost : Outcome::Won);
        }
    }

    void deathWithAConditionDoesNotSpareTheOthers()
    {
        Pack pack = bare("[{'id': 'q', 'title': 'Q', 'choices': [{'id': 'a', 'description': 'A', "
                         "'effects': {'hp': -100}}]}]");
        pack.campaign.endings = {
            {.id = "saved", .when = {.items = {"amulet"}, .atMost = {{"hp", 0}}}, .sudden = true}};
        Story story("", pack);
        story.act(Action::Enter, 0);
        story.take(0);
        QCOMPARE(story.result().outcome, Outcome::Lost);
    }

    void faultyCampaignStillPlaysToAnEnd()
    {
        Story story("", bare("[{'id': 'q', 'title': 'Q', 'prerequisites': ['ghost'], 'choices': ["
                             "{'id': 'a', 'description': 'A', 'effects': {'luck': 1}, 'gain': "
                             "['x'], 'next': 'y'}]},"
                             "{'id': 'r', 'title': 'R'}]"));
        story.act(Action::Enter, 0);
        story.take(0);
        story.act(Action::Enter, 1);
        story.act(Action::Leave);
        QCOMPARE(story.view().phase, Phase::End);
    }

    void pinsWithoutPositionsAreSpreadOverTheMap()
    {
        campaign::Campaign story;
        for (int count = 1; count <= 20; ++count) {
            story.quests.append({.opening = {QString::number(count)},
                                 .position = campaign::Position{0.5, 2},
                                 .prerequisites = {QString::number(count % 7)}});
            const QList<campaign::Position> pins = quest::pinPositions(story);
            for (int pin = 0; pin < count; ++pin) {
                QVERIFY(std::min(pins[pin].x, pins[pin].y) > 0.08
                        && std::max(pins[pin].x, pins[pin].y) < 0.92);
                for (int other = 0; other < pin; ++other)
                    QVERIFY(std::hypot(pins[pin].x - pins[other].x, pins[pin].y - pins[other].y)
                            > 0.15);
            }
        }
    }
};

PARLOUR_TEST(QuestTest)
#include "tst_quest.moc"
