#include "authoring/packfile.h"
#include "support/packfiles.h"
#include "ui/household.h"
#include "ui/together.h"
#include "ui/tour/chintour.h"
#include "ui/tour/memorytour.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class AlbumScreenTest : public QObject
{
    Q_OBJECT

    static void winLevelOne(User &user)
    {
        pressAll(user, {"Memory*", "Play level 1"});
        user.await("Card 1, *");
        user.pass(4s);
        MemoryPlayer(user).finish();
    }

    static void reachAnEnding(User &user)
    {
        pressAll(user, {"Quest*", "Teddy and the Moon", "Set off"});
        for (int choice = 0; choice < 6; ++choice) {
            user.await("Choose: *");
            if (choice == 0)
                lookOver(user, "teddy");
            user.press(user.findAll("Choose: *").first());
        }
        user.await("Play again");
    }

private slots:
    void foundCardsOpenWithTheirFactsAndTheRestAreGaps()
    {
        User user({.input = Input::Touch, .size = smallPhone});
        makeProfile(user, "Robin");
        winLevelOne(user);
        goHome(user);
        pressAll(user, {"Album", "Animals, 6 of 36"});

        const PackPointer deck = must(user.stage().services.packs.current("animals").wait());
        const auto isShown = [&](const Card &card) { return user.shows(card.side.name); };
        user.await("Number 7, still to find");
        QCOMPARE(std::ranges::count_if(deck->cards, isShown), 6);
        user.press(std::ranges::find_if(deck->cards, isShown)->side.name);
        QSet<QString> facts;
        for (int step = 0; step < 7; ++step) {
            user.await("Close");
            const auto card = std::ranges::find_if(
                deck->cards, [&](const Card &one) { return user.shows(one.fact); });
            QVERIFY(card != deck->cards.end());
            facts.insert(card->fact);
            user.press("Next one");
        }
        QCOMPARE(facts.size(), 6);

        user.press("Close");
        goHome(user);
        makeProfile(user, "Sam");
        user.press("Album");
        user.await("Animals, 0 of 36");
    }

    void ownPackIsInTheAlbumToo()
    {
        User user;
        const QTemporaryDir folder;
        const PackBundle bundle = must(readPackAt(writeColourDeck(folder.path()))).bundle;
        must(user.stage().services.packs.install(bundle).wait());
        pressAll(user, {"Memory*", "Free play", bundle.pack.title, "Play"});
        user.await("Card 1, face down");
        MemoryPlayer(user).finish();
        goHome(user);
        pressAll(user, {"Album", bundle.pack.title + ", 6 of 6", bundle.pack.cards[2].side.name});
        user.await("Next one");
    }

    void endingIsInTheAlbumAndOnTheStoryPicker()
    {
        User user({.size = smallPhone});
        reachAnEnding(user);
        lookOver(user, "teddy-end");
        goHome(user);
        user.press("Quest*");
        user.awaitText("Endings found: 1/5");
        lookOver(user, "stories");
        pressAll(user, {"Back", "Album", "Teddy and the Moon, 1 of 5"});
        user.await("Number *, still to find");
        QCOMPARE(user.findAll("Number *, still to find").size(), 4);
    }

    void badgeIsToldOfOnceAndUnlocksACardBackThatIsThatProfilesAlone()
    {
        const QTemporaryDir data;
        {
            User user({.dataFolder = data.path()});
            makeProfile(user, "Robin");
            winLevelOne(user);
            user.press("New badges: First pairs, Never forgets");
            pressAll(user, {"First pairs", "Never forgets", "Wild thing"});
            lookOver(user, "badges-in-use");
            pressAll(user, {"Back", "Play again"});
            user.await("Card 1, *");
            lookOver(user, "own-look");
            user.pass(4s);
            MemoryPlayer(user).finish();
            user.await("Play again");
            user.sync();
            QVERIFY(!user.has("New badge*"));
        }
        User user({.dataFolder = data.path()});
        user.await("Playing as Robin");
        QCOMPARE(user.stage().models.rewards.cardBack(), "hatching-chick");
        QCOMPARE(user.shared("Theme")->property("tableTop"), QColor("#1c4468"));
        makeProfile(user, "Sam");
        QCOMPARE(user.stage().models.rewards.cardBack(), "");
        QCOMPARE(user.shared("Theme")->property("tableTop"), QColor("#17504a"));
    }

    void faceThatIsUnlockedCanBeChosen()
    {
        User user;
        makeProfile(user, "Robin");
        pressAll(user, {"Playing as *", "Edit Robin"});
        QVERIFY(!user.has("whale"));
        addWin(user, "memory/free/8x8");
        pressAll(user, {"whale", "Save"});
        QCOMPARE(user.stage().models.profiles.avatar(), "whale");
    }

    void gamesOfTheFirstReleaseEarnBadgesAndFillTheAlbum()
    {
        const QTemporaryDir data;
        writeFile(data.filePath("parlour.db"),
                  readFile(PARLOUR_SOURCE_DIR "/tests/releases/0.1.0/parlour.db"));
        User user({.dataFolder = data.path()});
        user.waitUntil([&] { return user.stage().models.profiles.loaded(); }, "the profiles");
        user.stage().models.profiles.setCurrentId("robin");
        QCOMPARE(user.stage().models.language.code(), "de");
        user.stage().models.preferences.setLanguage("en");

        user.press("Album");
        user.await("The Last Ferry, 1 of 3");
        user.waitUntil([&] { return user.has("*, 2* of 24"); }, "the faces");
        pressAll(user, {"Badges", "Seal of approval"});
        user.awaitText("You have 10 of 31.*");
        QCOMPARE(user.stage().models.profiles.avatar(), "seal");
    }

    void homeHasTheSavedGameTheDealOfTheDayAndItsRun()
    {
        User user({.size = smallPhone});
        user.press("Today’s cards: *");
        user.press("Card 1, face down");
        user.press("Back");
        user.await("Carry on: Memory");
        lookOver(user, "home-waiting");
        user.press("Today’s cards: *");
        user.await("Card 2, face down");
        QVERIFY(!user.has("Card 1, face down"));
        MemoryPlayer player(user);
        user.press("Card 2, face down");
        user.pass(1s);
        player.finish();
        user.press("Home");
        user.await("Done for today: 1 day in a row");
        QVERIFY(!user.has("Carry on*"));

        user.pass(48h);
        user.await("Today’s cards: 1 day in a row");
        user.pass(48h);
        user.await("Today’s cards: New cards every day");
    }

    void homeLeadsBackToTheRoomThatTheAppWasClosedIn()
    {
        User ann;
        goTogether(ann, "Ann");
        pressAll(ann, {"Host a party", "Tic-tac-toe", "Open the room"});
        ann.await("Copy link");
        const QTemporaryDir data;
        {
            User ben({.dataFolder = data.path()});
            goTogether(ben, "Ben");
            joinBy(ben, roomOf(ann).link());
            ben.await("Row 1, column 1*");
        }
        User ben({.size = smallPhone, .dataFolder = data.path()});
        ben.press("Your room: " + roomOf(ann).code());
        ben.await("Row 1, column 1*");
    }

    void familyTableHasEveryoneAcrossAllGames()
    {
        User user;
        makeProfile(user, "Robin");
        addWin(user, "memory/free/4x4");
        makeProfile(user, "Sam");
        addWin(user, "quest/lost-label");
        addWin(user, "quest/lost-label");
        pressAll(user, {"Album", "Family"});
        user.awaitText("2 won · 2 played · best at Quest");
        QVERIFY(user.shows("1 won · 1 played · best at Memory") && !user.shows("Guest"));
        lookOver(user, "family");
    }

    void secondGameOfChinsHasNoFaceOfTheFirst()
    {
        User user;
        pressAll(user, {"Whose Chin?*", "Play"});
        QStringList names;
        for (int game = 0; game < 3; ++game) {
            for (int face = 0; face < 6; ++face) {
                user.await("Who is it?");
                names.append(chinOnShow(user));
                typeGuess(user, names.last());
                user.press("Next");
            }
            user.press("Restart");
            user.awaitText("Start again?");
            user.press("Restart");
            user.awaitText("0 of 20");
        }
        QCOMPARE(names.removeDuplicates(), 0);
    }
};

PARLOUR_TEST(AlbumScreenTest)
#include "tst_album.moc"
