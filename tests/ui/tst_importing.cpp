// Bringing a list or photos into the app.
#include "support/suite.h"
#include "ui/authoring.h"
#include "ui/classroom.h"

#include <QClipboard>

using namespace parlour;
using namespace parlour::test;

class ImportingTest : public QObject
{
    Q_OBJECT

    static void paste(User &user, const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        user.stage().window->requestActivate();
        user.waitUntil([&] { return user.stage().window->isActive(); }, "the window to be active");
        QTest::keySequence(user.stage().window, QKeySequence::Paste);
    }

    static QList<PackPointer> ownPacks(User &user)
    {
        QList<PackPointer> own;
        for (const PackSummary &pack : must(user.stage().services.packs.list().wait())) {
            if (!pack.builtIn)
                own.append(must(user.stage().services.packs.current(pack.id).wait()));
        }
        return own;
    }

private slots:
    void twentyFivePastedWordsAreBeingPlayedByARoomAfterFourPresses()
    {
        QString list;
        for (int number = 1; number <= 25; ++number)
            list += QString("word %1 - Wort %1\n").arg(number);
        User teacher(projector);
        teacher.await("Studio");
        paste(teacher, list);
        teacher.awaitText("Pairs: 25");
        press(teacher, {"Make the pack", "Quiz for the room"});

        Browser browser;
        teacher.awaitText("Nobody has joined yet.");
        Phone ben = phoneOf(browser, teacher, "Ben");
        teacher.press("Start");
        countDown(teacher);
        teacher.awaitText("1 / 25");
        ben.tap("Wort *");
        teacher.awaitText("* of 1 w* right");
    }

    void eachGuessIsChangedWithATap()
    {
        const QTemporaryDir files;
        writeFile(files.filePath("towns.csv"),
                  "Nation,Seat;x\nPolska,\xa3\xf3\x64\x9f;x\nPeru,Lima;y\n");
        User user({.input = Input::Touch, .size = {360, 640}});
        press(user, {"Studio", "Import"});
        browseTo(user, files.filePath("nothing.csv"));
        user.awaitText("There is nothing to choose at that path.");
        browseTo(user, '"' + files.filePath("towns.csv") + '"');

        user.awaitText("Pairs: 3");
        press(user, {"Columns are split at", "Commas*", "Row 1 is a header"});
        user.awaitText("Pairs: 2");
        press(user, {"Alphabet", "Central European (WINDOWS-1250)"});
        user.awaitText("Łódź;x");
        press(user, {"Kind of pack", "Quiz", "Column 1: Question", "Answer"});
        user.await("Column 2: Question");
        fillIn(user, "Title", "Towns of the world");
        user.press("Make the pack");
        user.awaitText("“Towns of the world” is ready to play.");
        const QuizQuestion first = ownPacks(user).first()->questions.first();
        QCOMPARE(QStringList{first.text} + first.right, QStringList({"Łódź;x", "Polska"}));
    }

    void whatCannotBeReadWaitsForItsRoles()
    {
        User user;
        user.await("Studio");
        paste(user, "Red?\tMars\tVenus\tEarth\nHot?\tVenus\tMars\tEarth");
        user.awaitText("*no column says which answer is right.");
        QVERIFY(!user.has("Make the pack"));
        press(user, {"Column 2: Choice", "Right answer", "Make the pack"});
        user.awaitText("* is ready to play.");
        const QuizQuestion first = ownPacks(user).first()->questions.first();
        QCOMPARE(first.choices(), QStringList({"Mars", "Venus", "Earth"}));
    }

    void importingASourceAgainOffersToUpdateItsPack()
    {
        const QTemporaryDir files;
        User user;
        const auto import = [&](const QByteArray &words, const QStringList &presses) {
            writeFile(files.filePath("week.csv"), words);
            dropOn(user, files.filePath("week.csv"));
            press(user, QStringList{"Make the pack"} + presses);
        };
        import("dog,Hund\ncat,Katze\n", {"Edit", "Details"});
        fillIn(user, "Title", "Pets");
        press(user, {"Back", "Done"});
        user.await("Studio");
        const QString id = ownPacks(user).first()->id;

        import("dog,Hund\ncat,Katze\ncow,Kuh\n", {"Update it"});
        user.awaitText("“Pets” is updated*");
        QVERIFY(ownPacks(user).size() == 1 && ownPacks(user).first()->id == id);
        QCOMPARE(ownPacks(user).first()->cards.size(), 3);
        user.press("OK");

        import("hen,Huhn\nfox,Fuchs\n", {"Keep both", "OK"});
        import("hen,Huhn\nfox,Fuchs\n", {"Keep both"});
        user.awaitText("“Week (2)” is ready to play.");
        QCOMPARE(ownPacks(user).size(), 3);
    }

    void aCorrectedSheetIsReadWithTheColumnsThatWereChosenBefore()
    {
        const QTemporaryDir files;
        User user;
        writeFile(files.filePath("week.csv"), "Word,Answer,Notes\ndog,x,Hund\ncat,y,Katze\n");
        dropOn(user, files.filePath("week.csv"));
        press(user, {"Column 3: Leave out", "Other side"});
        user.await("Column 2: Leave out");
        press(user, {"Make the pack", "OK"});

        writeFile(files.filePath("week.csv"), "Word,Answer,Notes\ndog,x,Hund\ncow,y,Kuh\n");
        dropOn(user, files.filePath("week.csv"));
        press(user, {"Make the pack", "Update it", "OK"});
        QCOMPARE(ownPacks(user).first()->cards.last().match->name, "Kuh");
    }

    void anUpdateNeverLandsInAnotherPack()
    {
        const QTemporaryDir files;
        writeFile(files.filePath("deck.csv"), "dog,Hund\ncat,Katze\n");
        writeFile(files.filePath("farm.csv"), "cow,Kuh\nhen,Huhn\n");
        User user;
        press(user, {"Studio", "New deck", "Add a word"});
        fillIn(user, "Name 1", "Mine");
        user.press("Done");
        user.await("My deck");
        dropOn(user, files.filePath("deck.csv"));
        press(user, {"Make the pack", "OK"});

        dropOn(user, files.filePath("deck.csv"));
        user.press("Make the pack");
        user.await("Update it");
        dropOn(user, files.filePath("farm.csv"));
        user.press("Make the pack");
        user.awaitText("“Farm” is ready to play.");
        QCOMPARE(ownPacks(user).size(), 3);
    }

    void aSourceThatWasMendedTakesThePlaceOfItsDraft()
    {
        const QTemporaryDir files;
        User user;
        writeFile(files.filePath("space.csv"),
                  "Question,Right,Wrong,Wrong\nRed?,Mars,Venus,\nHot?,Venus,Mars,Mars\n");
        dropOn(user, files.filePath("space.csv"));
        user.press("Make the pack");
        user.awaitText("“Space” has problems to fix*");
        writeFile(files.filePath("space.csv"),
                  "Question,Right,Wrong\nRed?,Mars,Venus\nHot?,Venus,\n");
        dropOn(user, files.filePath("space.csv"));
        press(user, {"Make the pack", "Update it"});
        user.awaitText("“Space” is ready to play.");
        QVERIFY(user.stage().services.drafts.list().isEmpty());
    }

    void aListPastedIntoACardBecomesCardsWhoseTranslationsFollowThem()
    {
        User author;
        press(author, {"Studio", "New deck", "Add a word"});
        author.waitUntil([&] { return author.focusedName() == "Name 1"; }, "the new row");
        paste(author, "Word\tMeaning\tWord (de)\ncat\tpet\tKatze\ncatalogue\tlist\tKatalog");
        author.press("Add them");
        author.await("Name 2, Deutsch");
        QCOMPARE(draftOf(author).pack().cards.size(), 2);

        // On its way, the word is another that has a translation.
        author.press("Name 2");
        for (const QString &text : QStringList{"cat", "", "cattle"})
            draftOf(author).set("cards[1].name", text);
        fillIn(author, "Other side 2", "cows");
        fillIn(author, "Other side 2, Deutsch", "Kühe");
        QCOMPARE(draftOf(author).document().at("translations.de"),
                 object("{'cat': 'Katze', 'cattle': 'Katalog', 'cows': 'Kühe'}"));
    }

    void newFacesAreNamedAndThenGetATapOnEachChin()
    {
        const QTemporaryDir files;
        writePhotos(files.path(), {"Ada Birch", "IMG_0001", "PXL_20240101_1"});
        User author({.input = Input::Touch, .size = {360, 640}});
        press(author, {"Studio", "New faces"});
        author.await("Add photos");
        dropOn(author, files.path());
        for (const QString &name : QStringList{"Bo Cedar", "Cy Cedar Dale"}) {
            author.awaitText("Who is this?");
            fillIn(author, "Name", name);
            author.key(Qt::Key_Return);
        }
        for (const QString &name : QStringList{"Ada Birch", "Bo Cedar", "Cy Cedar Dale"}) {
            author.awaitText(name);
            author.settle();
            const QList<QQuickItem *> items = visibleItems(author.stage().window->contentItem());
            const QRectF photo =
                sceneRect(*std::ranges::find(items, "The photo of " + name, &Driver::nameOf));
            author.hold(QPointF(photo.x() + photo.width() * 0.3, photo.center().y()).toPoint(),
                        [] { return true; });
        }
        author.await("Edit Bo Cedar");
        QVERIFY(!author.has("Chins to mark*"));
        const QList<Face> faces = draftOf(author).pack().faces;
        QVERIFY(faces[2].crop.rect().contains(0.3, 0.5)
                && std::abs(faces[2].crop.rect().center().x() - 0.3) < 0.02);
        QCOMPARE(faces[0].aliases + faces[1].aliases + faces[2].aliases,
                 QStringList({"Birch", "Dale"}));
    }

    void aPackIsPrintedFromTheStudio()
    {
        const QTemporaryDir files;
        User user;
        press(user, {"Studio", "Animals", "Print", "Word list", "US Letter", "Save as PDF"});
        browseTo(user, files.path());
        user.press("Save here");
        user.awaitText("Saved as *animals-list.pdf");
        VERIFY_CONTAINS(QString::fromLatin1(readFile(files.filePath("animals-list.pdf"))),
                        "/MediaBox [0 0 612.000000 792.000000]");
    }
};

PARLOUR_TEST(ImportingTest)
#include "tst_importing.moc"
