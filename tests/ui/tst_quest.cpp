#include "support/fixtures.h"
#include "support/suite.h"
#include "ui/media/sounds.h"
#include "ui/tour/questtour.h"
#include "ui/user.h"

#include <QQuickWindow>

using namespace parlour;
using namespace parlour::test;

class QuestScreenTest : public QObject
{
    Q_OBJECT

    /// The example from the docs, with dice that always pass or always fail, and broken media.
    static void signIn(User &user, bool lucky)
    {
        PackBundle bundle{exampleCampaign()};
        campaign::Quest &ferry = bundle.pack.campaign.quests[0];
        ferry.scenes[0].choices[0].check->target = lucky ? 2 : 13;
        ferry.opening.image = "media/missing.png";
        ferry.ambience = ferry.actionSound = bundle.pack.campaign.map = "media/junk";
        bundle.addMedia("media/junk", "RIFF....WAVEjunk");
        must(user.stage().services.packs.install(bundle).wait());

        user.press("Quest*");
        user.press("The Last Ferry");
        user.press("Adventurer’s name");
        user.type("<b>Bo</b> %1");
        user.press("Choose an avatar");
        user.press("ninja");
        user.press("Miller");
        user.press("Set off");
    }

    static void choose(User &user, const QString &choice)
    {
        user.press("Choose: " + choice + '*');
        user.press("Continue");
    }

private slots:
    void storyIsPlayedToATriumph_data() { addInputRows(); }

    void storyIsPlayedToATriumph()
    {
        QFETCH(Input, input);
        User user({.input = input});
        signIn(user, true);
        user.press("The tower, Needs: “The ferry”");
        user.press("The ferry, open");
        QVERIFY(user.shows("“Fare first, <b>Bo</b> %1,” says the ferryman."));
        choose(user, "Swim");
        choose(user, "Dig it out, 100% chance");
        QVERIFY(user.has("The ferry, finished"));
        user.press("The tower, open");
        choose(user, "Unlock it");

        user.awaitText("Endings found: 1 of 3");
        QVERIFY(user.shows("Rich") && user.shows("180") && user.shows("The tower: Unlock it"));
        QVERIFY(user.shows("<b>Bo</b> %1 is sore but rich. The river still tells of it."));
    }

    void deathIsOneMoreEndingFound()
    {
        User user;
        signIn(user, false);
        user.press("The ferry, open");
        choose(user, "Swim");
        choose(user, "Dig it out");
        user.awaitText("Endings found: 1 of 3");
        QVERIFY(user.shows("Sunk") && user.heard.contains("lose"));

        user.press("Play again");
        user.press("The ferry, open");
        choose(user, "Pay him");
        user.press("The tower, open");
        QVERIFY(user.has("Locked: Unlock it, Needs: Iron key"));
        choose(user, "Go home");
        user.awaitText("Endings found: 2 of 3");
    }

    void goingBackOrQuittingNeitherUndoesNorRepeatsAChoice()
    {
        const QTemporaryDir data;
        QStringList before;
        {
            User user({.dataFolder = data.path()});
            signIn(user, true);
            user.press("The ferry, open");
            user.press("Back");
            user.press("The ferry, open");
            user.press("Choose: Swim");
            user.awaitText("5");
            before = user.texts();
            user.press("Back");
            user.await("Set off");
        }

        User user({.dataFolder = data.path(), .game = "quest"});
        user.awaitText("It is cold.");
        QTRY_COMPARE(user.texts(), before);
        user.press("Continue");
        user.await("Choose: Dig it out*");
    }

    void builtInStoryHasItsSoundsAndEnds()
    {
        User user({.game = "quest"});
        const Sounds &sounds = user.stage().models.sounds;
        user.press("*, open");
        QVERIFY(!sounds.ambience().isEmpty());
        user.key(Qt::Key_Back);
        QVERIFY(sounds.ambience().isEmpty());

        while (user.has("Pause"))
            playQuest(user, 1);
        user.awaitText("Endings found: 1 of 10");
        QVERIFY(!user.heard.filter(QRegularExpression("^[0-9a-f]{64}$")).isEmpty());
    }
};

PARLOUR_TEST(QuestScreenTest)
#include "tst_quest.moc"
