// Writing a plain story in the Studio, and playing it.
#include "support/suite.h"
#include "ui/authoring.h"
#include "ui/classroom.h"

using namespace parlour;
using namespace parlour::test;

class StoriesTest : public QObject
{
    Q_OBJECT

    static void addChoice(User &author, int number, const QString &words, const QString &scene = {})
    {
        const QString name = "Choice " + QString::number(number);
        author.press("Add a choice");
        fillIn(author, name, words);
        if (scene.isEmpty())
            return;
        author.press(name + ": Write the next scene");
        author.waitUntil([&] { return author.focusedName() == "Story"; }, "the new scene");
        author.type(scene);
    }

    static void writeStory(User &author)
    {
        press(author, {"Studio", "New story", "Scene: The beginning"});
        fillIn(author, "Story", "A door creaks.");
        addChoice(author, 1, "Go in", "A dark hall.");
        addChoice(author, 1, "Run back");
        press(author, {"Edit Run back", "Leads on to: The beginning", "Back"});
        addChoice(author, 2, "Find the switch", "It is a party!");
        press(author, {"Back", "Back", "Back", "Done",
                       "*It is a party!: Add a choice, or let the story end here."});
        author.waitUntil([&] { return author.focusedName() == "Add a choice"; },
                         "the finding's field");
        author.press("The story ends here");
        fillIn(author, "What this ending is called", "Surprise");
        author.press("Back");
        author.await("Ending: It is a party!");
        press(author, {"Done", "My story"});
    }

private slots:
    void aBranchingStoryIsWrittenAndPlayedWithNothingItWasNotGiven()
    {
        User author;
        writeStory(author);
        author.press("Quest");
        author.awaitText("A door creaks.");
        QVERIFY(!author.shows("Health") && !author.shows("100"));
        press(author,
              {"Choose: Go in", "Choose: Run back", "Choose: Go in", "Choose: Find the switch"});
        author.awaitText("Surprise");
        QVERIFY(author.shows("It is a party!") && author.shows("1/1")
                && !author.shows("Your fate"));
    }

    void aRoomVotesItsWayThroughIt()
    {
        User teacher(projector);
        writeStory(teacher);
        teacher.press("Quest for the room");
        Browser browser;
        teacher.awaitText("Nobody has joined yet.");
        Phone ben = phoneOf(browser, teacher, "Ben");
        teacher.press("Start");
        countDown(teacher);
        ben.see("A door creaks.");
        ben.tap("*Go in*");
        teacher.press("Next*");
        ben.tap("*Find the switch*");
        teacher.awaitText("1 of 1 have voted");
        teacher.press("Finish");
        ben.see("It is a party!");
    }

    void removingASceneClosesThePagesOfThoseThatMoved()
    {
        User author;
        press(author, {"Studio", "New story", "Scene: The beginning"});
        QVERIFY(author.await("Story") && !author.has("Remove"));
        addChoice(author, 1, "Go", "One");
        addChoice(author, 1, "Go", "Two");
        addChoice(author, 1, "Go", "Three");
        press(author,
              {"Back", "Back", "Back", "Back", "Scene: Two", "Add a choice", "Edit Choice 2",
               "Leads on to: One", "Back", "Choice 2: Leads to: One", "Remove"});
        author.await("Scene: Three");
        QVERIFY(author.has("Scene: Two") && !author.has("Scene: One"));
    }

    void theFateHasAForm()
    {
        User author;
        press(author, {"Studio", "New story", "Make it an adventure", "Add a stat"});
        fillIn(author, "Name", "Luck");
        press(author, {"Back", "Details", "Tell the player’s fate"});
        fillIn(author, "For everyone", "Unlucky.");
        fillIn(author, "First stat: *numbers", "50 and 10");
        author.key(Qt::Key_Return);
        fillIn(author, "Luck from 10 to 49", "So-so.");
        fillIn(author, "Luck 50 or more", "Lucky.");
        QCOMPARE(draftOf(author).pack().campaign.fate.value().texts,
                 QList<QStringList>({{"Unlucky."}, {"So-so."}, {"Lucky."}}));
        author.await("Luck under 10");
    }
};

PARLOUR_TEST(StoriesTest)
#include "tst_stories.moc"
