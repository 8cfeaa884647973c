#include "ui/inspection.h"
#include "ui/party.h"
#include "ui/sessionof.h"
#include "ui/tour/quiztour.h"

#include <deque>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class QuizScreensTest : public QObject
{
    Q_OBJECT

    static void install(User &user, const Pack &pack)
    {
        user.await("Playing as *");
        must(user.stage().services.packs.install({.pack = pack}).wait());
    }

    static void answerOn(Phone &phone, const QuizQuestion &question)
    {
        phone.see(question.text);
        phone.inspect("quiz-" + json::nameOf(question.kind()));
        if (question.isTrue)
            phone.tap("False");
        else if (question.number || question.kind() == QuestionKind::Typed)
            phone.type(question.number ? QString::number(*question.number)
                                       : question.right.first());
        else
            for (const QString &choice : question.right + question.order)
                phone.tap(choice);
        if (question.kind() == QuestionKind::Several || question.kind() == QuestionKind::Order)
            phone.tap("Send");
    }

    static Pack wordiestQuiz()
    {
        const QString words =
            QString("the quick brown fox jumps over a lazy dog and then ").repeated(6);
        Pack pack{.id = "long", .kind = PackKind::Quiz, .title = "Long"};
        QuizQuestion &question = pack.questions.emplace_back();
        question = {.text = words.first(239) + '?',
                    .explanation = words.first(300),
                    .right = {"A " + words.first(88)}};
        for (const QChar letter : QString("BCDEF"))
            question.wrong.append(letter + ' ' + words.first(88));
        return pack;
    }

    Browser m_browser;

private slots:
    void everyKindIsPlayedAlone_data() { addInputRows(); }

    void everyKindIsPlayedAlone()
    {
        QFETCH(Input, input);
        User ann({.input = input});
        install(ann, exampleQuiz());
        pressAll(ann, {"Quiz*", "Test quiz", "Play"});
        for (int round = 1; round <= 7; ++round) {
            const QuizQuestion question = questionOnShow(ann, "test-quiz");
            answerQuestion(ann, question, round != 4);
            QVERIFY(ann.shows(round == 4 ? QString("Lima") : QString("Right! +1000")));
            QCOMPARE(ann.shows("It feeds its young on milk."), round == 1);
            ann.press(round < 7 ? QString("Next") : QString("Finish"));
        }
        ann.awaitText("6 of 7 right");
        QVERIFY(ann.shows("6,000") && ann.shows("Top 10")
                && ann.shows("What is the capital of Peru? – Lima"));
    }

    void whatWasMissedComesFirstTheNextDay()
    {
        const QTemporaryDir data;
        {
            User ann({.dataFolder = data.path()});
            install(ann, exampleQuiz());
            makeProfile(ann, "Ann");
            pressAll(ann, {"Quiz*", "Practise", "Test quiz"});
            ann.awaitText("You know 0 of 7.");
            ann.press("Play");
            bool missed = false;
            for (int round = 1; round <= 8; ++round) {
                const QuizQuestion question = questionOnShow(ann, "test-quiz");
                answerQuestion(ann, question, !question.isTrue || std::exchange(missed, true));
                ann.press(ann.has("Next") ? QString("Next") : QString("Finish"));
            }
            ann.await("Practise more");
            QVERIFY(!ann.shows("Top 10"));
        }
        User ann({.dataFolder = data.path()});
        ann.pass(24h);
        ann.press("Quiz*");
        ann.awaitText("You know 6 of 7. To try again: 1.");
        QVERIFY(ann.shows("85%"));
        ann.press("Play");
        QCOMPARE(questionOnShow(ann, "test-quiz").text, "Bats are birds.");
        ann.press("True");
        ann.await("Next");
        goHome(ann);
        ann.await("Quiz. Continue: Test quiz · Practise");
        makeProfile(ann, "Ben");
        pressAll(ann, {"Quiz*", "Practise", "Test quiz"});
        ann.awaitText("You know 0 of 7.");
        pressAll(ann, {"Flip cards", "Turn the card"});
        ann.awaitText("It feeds its young on milk.");
        ann.press("Next card");
        ann.awaitText("Which are prime?");
    }

    void theLongestTextsFit_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(360, 640), QSize(640, 360), QSize(1920, 1080)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void theLongestTextsFit()
    {
        QFETCH(QSize, size);
        User ann({.size = size});
        install(ann, wordiestQuiz());
        pressAll(ann, {"Quiz*", "Long", "Play"});
        for (const QString &next : QStringList{"A the *", "Finish"}) {
            ann.await(next);
            QVERIFY(ann.settle());
            QCOMPARE(layoutFaults(ann.stage().window, 48).join('\n'), "");
            ann.press(next);
        }
    }

    void aBrowserPlaysEveryKindToThePodium()
    {
        User ann({.size = {1280, 800}});
        install(ann, exampleQuiz());
        pressAll(ann, {"Quiz*", "With the room", "Test quiz", "Open the room"});
        ann.awaitText("Nobody has joined yet.");
        Phone ben(m_browser, roomOf(ann).link());
        ben.type("Ben");
        Guest idle(quint16(QUrl(roomOf(ann).link()).port()), roomOf(ann).code(), "'name': 'Cy'");
        ann.awaitText("2 players so far");
        ann.press("Start");
        ben.see("Get ready!");
        ann.pass(3s);

        const Pack pack = exampleQuiz();
        for (const QuizQuestion &question : pack.questions) {
            answerOn(ben, question);
            ann.awaitText("*1 of 2 have answered");
            ann.press("Show the answer");
            ben.see("Right! +1,000");
            ben.inspect("quiz-reveal-" + json::nameOf(question.kind()));
            ann.awaitText("1 of 2 were right");
            ann.press(question.nearest ? QString("Finish") : QString("Next"));
        }
        ben.see("You win!");
        ben.inspect("quiz-podium");
        QCOMPARE(ben.texts(".ranks li"), QStringList{"1 Ben 7,000"});
        ann.awaitText("Ben wins!");
        QVERIFY(!ann.shows("Cy"));
        ann.press("Play again");
        ben.see("Get ready!");
    }

    void aQuestionsSoundPlaysOnTheBigScreenAndOnAPhoneThatAsks()
    {
        PackBundle quiz{{.id = "birds", .kind = PackKind::Quiz, .title = "Birds"}};
        quiz.pack.questions.append(
            {.text = "Who is this?", .sound = "media/a.wav", .right = {"Owl"}, .wrong = {"Hen"}});
        quiz.addMedia("media/a.wav", readFile(PARLOUR_SOURCE_DIR "/resources/sounds/win.wav"));
        const QString hoot = quiz.pack.media.value("media/a.wav");

        User ann({.size = {1280, 800}});
        ann.await("Playing as *");
        must(ann.stage().services.packs.install(quiz).wait());
        pressAll(ann, {"Quiz*", "With the room", "Birds", "Open the room"});
        ann.awaitText("Nobody has joined yet.");
        Phone ben(m_browser, roomOf(ann).link());
        ben.type("Ben");
        ann.press("Start");
        ben.see("Get ready!");
        QCOMPARE(ann.heard.count(hoot), 0);
        ann.pass(3s);

        ann.await("Listen");
        QCOMPARE(ann.heard.count(hoot), 1);
        ann.press("Listen");
        QCOMPARE(ann.heard.count(hoot), 2);
        QVERIFY(ben.step("tapAndHear", "Listen").toString().contains(hoot));
        ben.tap("Owl*");
        ann.awaitText("1 of 1 were right");
        QCOMPARE(ann.heard.count(hoot), 2);
    }

    void fortyBrowsersPlayAListOfWordsThreePressesAfterItIsOpened()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("french.csv"), "dog,chien\ncat,chat\ncow,vache\nhen,poule\n");
        User ann({.size = {1280, 800}, .file = folder.filePath("french.csv")});
        ann.press("Make the pack");
        ann.press("Quiz for the room");
        ann.awaitText("Nobody has joined yet.");
        std::deque<Phone> phones;
        while (phones.size() < 40) {
            const QString name = "Pupil " + QString::number(phones.size());
            phones.emplace_back(m_browser, roomOf(ann).link()).type(name);
        }
        ann.awaitText("40 players so far");
        ann.press("Start");
        ann.awaitText("Get ready!");
        ann.pass(3s);

        ann.awaitText("0 of 40 have answered");
        for (Phone &phone : phones)
            phone.tap("chien*");
        ann.awaitText("* of 40 were right");
        QVERIFY(ann.shows("40"));
        phones.back().await(".choice.dim");
    }

    void aQuizIsWrittenReorderedAndTriedInTheStudio()
    {
        User ann;
        pressAll(ann, {"Studio", "New quiz", "Add a question"});
        fillIn(ann, "Question", "Pi is about");
        ann.press("A number");
        fillIn(ann, "The right answer", "3.14");
        pressAll(ann, {"Back", "Add a question"});
        fillIn(ann, "Question", "Which are pets?");
        fillIn(ann, "Choice 1", "Cat");
        fillIn(ann, "Choice 2", "Cat");
        ann.awaitText("Two choices are the same: “Cat”.");
        fillIn(ann, "Choice 2", "Dog");
        fillIn(ann, "Choice 4", "Both");
        pressAll(ann, {"Choice 1 is right"});
        ann.awaitText("This question has no right answer.");
        pressAll(ann, {"Choice 4 is right", "Shuffle the choices", "True or false", "Undo",
                       "See it as a player", "Both"});
        ann.awaitText("Right! *");
        pressAll(ann, {"Finish", "Back to the editor", "Back", "Move question 2 up"});

        const Pack pack = ann.stage().models.draft.pack();
        QCOMPARE(pack.questions[0].choices().join(' '), "Cat Dog Both");
        QCOMPARE(pack.questions[0].rightAt, QList{3});
        QCOMPARE(pack.questions[1].number, 3.14);
        pressAll(ann, {"Done", "My quiz"});
        ann.await("Quiz for the room");
        QVERIFY(ann.has("Quiz") && !ann.has("Memory"));
    }

    void levelsArePlayedWithAnyPackThatIsLargeEnough()
    {
        User ann;
        pressAll(ann, {"Memory*", "Options", "Choose the cards", "Famous faces", "Play level 1"});
        ann.awaitText("Level 1");
        ann.sync();
        QCOMPARE(sessionOf(ann)->packId(), "famous-faces");
    }
};

PARLOUR_TEST(QuizScreensTest)
#include "tst_quiz.moc"
