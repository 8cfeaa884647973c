#include "authoring/builtinpacks.h"
#include "support/packfiles.h"
#include "support/suite.h"
#include "ui/app/app.h"
#include "ui/authoring.h"
#include "ui/studio/studio.h"
#include "ui/tour/chintour.h"
#include "ui/tour/memorytour.h"
#include "ui/tour/questtour.h"
#include "ui/tour/studiotour.h"

#include <QProcess>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class StudioTest : public QObject
{
    Q_OBJECT

    static void start(User &author, const QString &button, const QString &photos)
    {
        author.press("Studio");
        author.press(button);
        author.press("Add photos");
        browseTo(author, photos);
        author.press("Use this whole folder");
    }

    static void pick(User &user, const QString &button, const QString &folder, const QString &file)
    {
        user.press(button);
        browseTo(user, folder);
        user.press(file);
    }

    static void addPart(User &author, const QString &button,
                        const QList<std::pair<QString, QString>> &fields,
                        const std::function<void()> &more = {})
    {
        author.press(button);
        for (const auto &[field, text] : fields)
            fillIn(author, field, text);
        if (more)
            more();
        author.press("Back");
    }

    static void finishAndExport(User &author, const QString &title, const QString &folder)
    {
        author.press("Done");
        author.press(title);
        author.press("Export");
        browseTo(author, folder);
        author.press("Save here");
        author.awaitText("Saved as *");
    }

    static QPoint photoCentre(User &user)
    {
        user.await("Size of the crop");
        user.settle();
        const QList<QQuickItem *> items = visibleItems(user.stage().window->contentItem());
        return sceneRect(*std::ranges::find_if(items,
                                               [](QQuickItem *item) {
                                                   return Driver::nameOf(item).startsWith(
                                                       "The photo");
                                               }))
            .center()
            .toPoint();
    }

    /// With a finger for each starting point.
    static void drag(User &user, const QList<QPoint> &from, const QList<QPoint> &by)
    {
        constexpr int steps = 10;
        for (int step = 0; step <= steps + 1; ++step) {
            QTest::QTouchEventSequence touch =
                QTest::touchEvent(user.stage().window, user.touchScreen(), false);
            for (int finger = 0; finger < from.size(); ++finger) {
                const QPoint at = from[finger] + by[finger] * std::min(step, steps) / steps;
                if (step == 0)
                    touch.press(finger, at);
                else if (step <= steps)
                    touch.move(finger, at);
                else
                    touch.release(finger, at);
            }
            touch.commit();
            QTest::qWait(25);
        }
    }

private slots:
    void deckIsBuiltExportedImportedAndPlayed()
    {
        const QTemporaryDir files;
        writePhotos(files.filePath("photos"), {"red_fox", "IMG_0042", "owl"});
        writePhotos(files.filePath("more"), {"back"});
        QFile::copy(PARLOUR_SOURCE_DIR "/resources/sounds/win.wav",
                    files.filePath("more/hoot.wav"));
        {
            User author({.input = Input::Touch, .size = {360, 640}});
            start(author, "New deck", files.filePath("photos"));
            author.awaitText("What is this?");
            fillIn(author, "Name", "Badger");
            author.press("Finish");

            author.press("Edit Owl");
            author.press("Pair it with something else");
            fillIn(author, "The other card’s word or name", "Hibou");
            fillIn(author, "A fact*", "It hunts <at> night");
            fillIn(author, "Credit", "Photo: Kim");
            pick(author, "Sound when found", files.filePath("more"), "hoot.wav");
            author.press("Back");
            author.press("Details");
            fillIn(author, "Title", "Woods");
            pick(author, "Card back", files.filePath("more"), "back.png");
            author.press("Back");
            finishAndExport(author, "Woods", files.path());
        }

        User player({.file = files.filePath("woods.parlour")});
        player.awaitText("“Woods” is ready to play.");
        player.press("Memory");
        player.await("Card 6, face down");
        awaitPicture(player);
        QMap<QString, QList<int>> cards;
        MemoryPlayer memory(player);
        for (int card = 1; card <= 6; ++card) {
            cards[memory.reveal(card)].append(card);
            player.pass(1s);
        }
        QCOMPARE(cards.keys(), QStringList({"badger", "hibou", "owl", "red fox"}));

        for (const QList<int> &pair :
             {cards["badger"], cards["red fox"], cards["owl"] + cards["hibou"]}) {
            for (const int card : memory.cardsDown().contains(pair[0]) ? pair : QList<int>())
                memory.reveal(card);
        }
        player.awaitText("All pairs found!");
        QVERIFY(std::ranges::any_of(player.heard, isMediaHash));
    }

    void facesAreBuiltExportedImportedAndPlayed()
    {
        const QTemporaryDir files;
        writePhotos(files.filePath("photos"), {"marie_curie"});
        {
            User author({.input = Input::Touch});
            start(author, "New faces", files.filePath("photos"));
            author.press("Finish");
            author.press("Edit Marie Curie");
            const QPoint centre = photoCentre(author);
            const auto crop = [&] {
                return json::read<Crop>(draftOf(author).document().at("faces[0].crop").toObject())
                    ->rect();
            };

            drag(author, {centre}, {QPoint(0, -60)});
            QVERIFY2(crop().y() < 0.45 && qFuzzyCompare(crop().width(), 0.6), "dragging moves it");
            const QRectF dragged = crop();
            drag(author, {centre - QPoint(90, 0), centre + QPoint(90, 0)},
                 {QPoint(55, 0), QPoint(-55, 0)});
            QVERIFY2(crop().width() < 0.45
                         && std::abs(crop().center().y() - dragged.center().y()) < 0.01,
                     "pinching scales it");
            author.press("Undo");
            QCOMPARE(crop(), dragged);

            fillIn(author, "Other names*", "Curie\n\nSkłodowska");
            fillIn(author, "Up to three hints*", "Born in Warsaw");
            fillIn(author, "Credit", "Photo: Kim");
            QCOMPARE(draftOf(author).document().at("faces[0].aliases"),
                     QJsonArray({"Curie", "Skłodowska"}));
            author.press("Back");
            finishAndExport(author, "My faces", files.path());
        }

        User player;
        player.press("Studio");
        pick(player, "Import", files.path(), "my-faces.parlour");
        player.press("Whose Chin?");
        player.press("Hint");
        player.awaitText("Hint: Born in Warsaw");
        awaitPicture(player);
        typeGuess(player, "sklodowska");
        player.awaitText("Photo: Kim");
        QVERIFY(player.shows("Marie Curie"));
    }

    void storyIsBuiltExportedImportedAndPlayed()
    {
        const QTemporaryDir files;
        {
            User author;
            author.press("Studio");
            author.press("New story");
            author.press("Make it an adventure");
            addPart(author, "Add a stat", {{"Name", "Gold"}});
            addPart(author, "Add a class", {{"Name", "Otter"}, {"Starts with: Gold", "5"}});
            addPart(author, "Add an ending", {{"Title", "Rich"}}, [&] {
                author.press("Only in some games");
                fillIn(author, "At least: Gold", "50");
            });
            addPart(author, "Add a quest", {{"Title", "The tower"}, {"Story", "It is tall."}},
                    [&] { author.press("Add a choice"); });
            addPart(author, "Pin of Quest 1",
                    {{"Title", "The ferry"}, {"Story", "Fare first, {name}."}}, [&] {
                        author.press("Add a choice");
                        addPart(author, "Edit Choice 1",
                                {{"What the player can do", "Swim"},
                                 {"What happens", "Cold!"},
                                 {"Changes: Gold", "-2"}});
                    });
            addPart(author, "Pin of The tower", {},
                    [&] { author.press("Comes after: The ferry"); });

            author.press("Done");
            author.await("Rich: *can never be reached.");
            author.press("The tower › Choice 1: Players see this*");
            author.waitUntil([&] { return author.focusedName() == "What the player can do"; },
                             "the finding to lead to its field");
            author.type("Dig");
            fillIn(author, "Changes: Gold", "47");
            author.press("Back");
            author.waitUntil([&] { return !author.has("Problems*"); }, "the checker to be content");

            const QPoint pin = author.centreOf("Pin of The tower");
            drag(author, {pin}, {QPoint(-40, 90)});
            QVERIFY((author.centreOf("Pin of The tower") - pin - QPoint(-40, 90)).manhattanLength()
                    < 4);
            finishAndExport(author, "My story", files.path());
        }

        User player;
        dropOn(player, files.filePath("my-story.parlour"));
        player.press("Quest");
        player.await("*The tower*");
        QCOMPARE(player.findAll("*, open").size(), 1);
        playQuest(player, 0);
        player.awaitText("3");
        playQuest(player, 0);
        player.awaitText("Rich");
        player.await("Play again");
    }

    void tryingItChangesNothingInTheLibraryAndTheDraftSurvivesACrash()
    {
        const QTemporaryDir data;
        const QTemporaryDir copy;
        User author({.dataFolder = data.path()});
        author.press("Studio");
        author.press("New faces");
        author.press("Back");
        author.press("New deck");
        for (const QString &word : QStringList{"one", "two"}) {
            author.press("Add a word");
            author.waitUntil(
                [&] { return author.focusedName() == (word == "one" ? "Name 1" : "Name 2"); },
                "the new row");
            author.type(word);
        }
        author.press("Try it");
        author.await("Card 4, face down");
        MemoryPlayer(author).finish();
        author.awaitText("This was practice*");
        QCOMPARE(must(author.stage().services.packs.list().wait()).size(), builtInPackIds().size());

        // What is on disk while the app still runs is what a crash would leave.
        QCOMPARE(QProcess::execute("cp", {"-r", data.filePath("drafts"), copy.path()}), 0);
        User later({.dataFolder = copy.path()});
        later.press("Studio");
        later.press("My deck");
        QVERIFY(!later.shows("My faces"));
        later.press("Edit");
        later.await("Edit two");
    }

    void editsAreUndoneAndRedoneAndCanBeDiscarded()
    {
        User author;
        author.press("Studio");
        author.press("Animals");
        author.press("Copy");
        fillIn(author, "Name 1", "Renamed");
        author.press("Edit Renamed");
        author.press("Remove");
        author.await("Name 1");
        QVERIFY(!author.has("Edit Renamed"));

        author.press("Undo");
        author.await("Edit Renamed");
        author.press("Undo");
        QVERIFY(!author.has("Edit Renamed") && !author.has("Undo"));
        author.press("Redo");
        author.press("Done");

        author.press("Animals (copy)");
        author.press("Edit");
        fillIn(author, "Name 1", "Regretted");
        author.press("Details");
        author.press("Discard draft");
        QVERIFY(author.settle());
        author.press("Yes, discard it");
        author.press("Animals (copy)");
        author.press("Edit");
        author.await("Edit Renamed");
        author.press("Back");

        author.press("Animals (copy)");
        author.press("Delete");
        author.press("Delete it");
        author.awaitText("Make a game of your own*");
    }

    void newerCopyUpdatesThePackAndKeepsScoresAndSavedGames()
    {
        const QTemporaryDir files;
        User player;
        dropOn(player, writeColourDeck(files.filePath("first")));
        player.press("Memory");
        player.await("Card 12, face down");
        MemoryPlayer(player).finish();
        player.press("Play again");
        player.await("Card 12, face down");
        MemoryPlayer(player).takeTurn();
        player.press("Back");

        writeColourDeck(files.filePath("damaged"), "More colours");
        QFile::remove(files.filePath("damaged/media/1.png"));
        dropOn(player, files.filePath("damaged"));
        player.awaitText("This copy of “More colours” is not whole*");
        player.press("OK");

        writeColourDeck(files.filePath("second"), "More colours");
        dropOn(player, files.filePath("second"));
        player.awaitText("“More colours” is updated*");
        player.press("OK");
        QCOMPARE(must(player.stage().services.packs.list().wait()).size(),
                 builtInPackIds().size() + 1);
        QCOMPARE(must(player.stage().services.history.tally(unnamedId, "memory").wait()).won, 1);

        player.press("Memory*");
        player.press("Continue");
        player.await("Card 12, *");
        MemoryPlayer(player).finish();
        player.awaitText("All pairs found!");
    }

    void updateWaitsUntilTheDraftOfItsPackIsDealtWith()
    {
        const QTemporaryDir files;
        User author;
        dropOn(author, writeColourDeck(files.filePath("first")));
        author.press("Edit");
        fillIn(author, "Name 1", "Mine");
        author.press("Back");

        dropOn(author, writeColourDeck(files.filePath("second"), "More colours"));
        author.awaitText("“More colours” has a draft in the Studio*");
    }

    void cardsAddedFromAnotherPackBringItsCreditAndBack()
    {
        const QTemporaryDir files;
        writePhotos(files.path(), {"owl", "back"});
        writeFile(files.filePath("pack.json"),
                  json::compact(object(
                      "{'format': 1, 'id': 'o', 'kind': 'deck', 'title': 'O', 'credit': 'CC BY', "
                      "'back': 'back.png', 'cards': [{'name': 'Owl', 'image': 'owl.png'}]}")));
        User author;
        start(author, "New deck", files.path());
        author.await("Edit Owl");
        const Document &document = draftOf(author).document();
        QCOMPARE(document.at("credit"), "CC BY");
        QVERIFY(QFile::exists(draftOf(author).fileOf(document.at("back").toString())));
    }

    void failedOrCancelledImportLeavesNothing()
    {
        const QTemporaryDir files;
        const QTemporaryDir data;
        User user({.dataFolder = data.path()});
        writeFile(files.filePath("broken.parlour"), "PK\3\4 and no more");
        dropOn(user, files.filePath("broken.parlour"));
        user.awaitText("broken.parlour is damaged*");
        user.press("OK");

        QImage large(3000, 2000, QImage::Format_RGB32);
        large.fill(Qt::red);
        QDir(files.path()).mkdir("many");
        large.save(files.filePath("many/a.png"));
        for (int number = 0; number < 2000; ++number)
            QFile::link("a.png", files.filePath(QString("many/b%1.png").arg(number)));
        dropOn(user, files.filePath("many"));
        user.waitUntil([&] { return user.stage().models.jobs.progress() > 0; }, "progress");
        user.stage().models.app.open(QUrl::fromLocalFile(files.filePath("broken.parlour")));
        user.awaitText("Parlour is busy with a pack*");
        user.press("OK");
        user.press("Cancel");
        user.awaitText("Cancelled. Nothing has changed.");

        QCOMPARE(must(user.stage().services.packs.list().wait()).size(), builtInPackIds().size());
        QVERIFY(QDir(data.filePath("drafts")).isEmpty());
    }

    void packOpenedWhileTheAppRunsGoesToThatApp()
    {
        const QTemporaryDir files;
        const QTemporaryDir data;
        User user({.dataFolder = data.path()});
        user.await("Studio");

        QProcess second;
        second.start(PARLOUR_BIN_DIR "/parlour",
                     {"--data-dir", data.path(),
                      QUrl::fromLocalFile(writeColourDeck(files.path())).toString()});
        user.awaitText("“Colours” is ready to play.");
        QVERIFY(second.state() == QProcess::NotRunning || second.waitForFinished());
        QCOMPARE(second.exitCode(), 0);
    }
};

PARLOUR_TEST(StudioTest)
#include "tst_studio.moc"
