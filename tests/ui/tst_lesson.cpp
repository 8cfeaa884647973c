// A teacher in charge of a class on phones, with the app as its big screen.

#include "ui/classroom.h"
#include "ui/together/moderator.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class LessonTest : public QObject
{
    Q_OBJECT

    /// Its questions are typed: dog is "chien", and cat is "minou".
    static void openWords(User &teacher)
    {
        Pack pack{.id = "pets", .kind = PackKind::Quiz, .title = "Pets"};
        pack.questions = {{.text = "dog", .right = {"chien"}}, {.text = "cat", .right = {"minou"}}};
        teacher.await("Playing as *");
        must(teacher.stage().services.packs.install({.pack = pack}).wait());
        press(teacher, {"Quiz*", "With the room", "Pets", "Open the room"});
        teacher.awaitText("Nobody has joined yet.");
    }

    Phone remoteOf(User &teacher)
    {
        press(teacher, {"Remote control", "Show the code"});
        teacher.awaitText("Scan it with your own phone.*");
        Phone remote(m_browser, teacher.stage().models.moderator.remoteLink());
        teacher.awaitText("A phone is now the remote control.");
        return remote;
    }

    static void answer(Guest &guest, const QString &text)
    {
        QCOMPARE(guest.sync().play("{'action': 'guess', 'text': '" + text + "'}"), "ok");
    }

    Browser m_browser;

private slots:
    void nothingThatAPlayerMisbehavesWithReachesTheBigScreenOrAGuest()
    {
        User teacher(projector);
        QSet<QString> drawn;
        const auto recording =
            connect(teacher.stage().window, &QQuickWindow::afterAnimating, this, [&] {
                for (const QString &text : teacher.texts())
                    drawn.insert(text);
            });
        const auto stopRecording = qScopeGuard([&] { disconnect(recording); });
        openWords(teacher);
        Guest witness = guestOf(teacher, "Wendy");
        Phone pest(m_browser, roomOf(teacher).link());
        pest.type("Sh1thead");
        pest.see("That name cannot be used here.");
        pest.type("Zorro");
        pest.tap("Chat");
        pest.type("Wendy stinks");
        pest.await(".toasts p");

        teacher.press("Start");
        countDown(teacher);
        pest.see("dog");
        pest.type("teacher smells");
        answer(witness, "chien");
        teacher.press("Next");
        pest.see("cat");
        pest.type("minou");
        answer(witness, "minou");
        press(teacher, {"Rename, mute or remove Zorro", "Remove"});
        pest.see("The host has removed you.");
        teacher.waitUntil([&] { return !teacher.shows("*Zorro*"); }, "the name to go");
        teacher.settle();

        const QString before =
            QStringList(drawn.values()).join('\n') + witness.sync().frames.join('\n');
        QVERIFY(drawn.contains("Zorro") && drawn.contains("1 of 2 were right"));
        for (const QString &word : QStringList{"Sh1thead", "stinks", "smells"})
            QVERIFY2(!before.contains(word), qPrintable(word));

        drawn.clear();
        witness.frames.clear();
        teacher.press("Finish");
        teacher.awaitText("Wendy wins!");
        press(teacher, {"All results", "Show the results"});
        teacher.await("Save as CSV");
        teacher.settle();
        const QString after = QStringList(drawn.values()).join('\n')
                            + witness.sync().frames.join('\n')
                            + guestOf(teacher, "Late").sync().frames.join('\n');
        QVERIFY(drawn.contains("Hardest first") && !after.contains("Zorro")
                && !after.contains("smells"));
    }

    void chatThatIsOnStaysOffTheBigScreenAndTheChoiceIsRemembered()
    {
        User teacher(projector);
        openBigScreen(teacher, {"Chin race"});
        press(teacher,
              {"Teams and options", "Guests may chat", "Made-up names", "Done", "Back", "End it"});
        press(teacher, {"Host a party", "Chin race", "Open the room", "Big screen"});
        Phone ben(m_browser, roomOf(teacher).link());
        ben.see("This room gives you a name.");
        ben.inspect("name-given");
        ben.tap("Play");
        ben.tap("Chat");
        ben.type("hello all");
        ben.await(".bubble");
        teacher.settle();
        QVERIFY(!teacher.shows("*hello all*"));
        press(teacher, {"Teams and options", "Clear the chat"});
        ben.see("The chat has been cleared.");
        QCOMPARE(ben.texts(".bubble"), QStringList());
    }

    void remoteControlRunsAQuizInTeamsAndHasItsResults()
    {
        User teacher(projector);
        openWords(teacher);
        Phone remote = remoteOf(teacher);
        remote.step("choose", "Names", "I approve each name");
        remote.step("choose", "Teams", "2 teams");
        remote.step("choose", "Who makes the teams", "Players pick");
        Phone ben = phoneOf(m_browser, teacher, "Benedict");
        ben.tap("Owls");
        ben.see("Your team: Owls");
        ben.inspect("team-pick");
        QVERIFY(!teacher.shows("Benedict"));
        remote.inspect("remote-room");
        remote.tap("Approve");
        teacher.awaitText("Benedict");
        Guest cy = guestOf(teacher, "Cy");

        remote.tap("Start");
        countDown(teacher);
        remote.see("The answer: chien");
        remote.tap("Pause");
        ben.see("The game is paused.");
        teacher.pass(5min);
        remote.tap("Resume");
        ben.await(".board:not([inert])");
        ben.type("toutou");
        remote.see("toutou");
        remote.tap("Show the answer");
        remote.inspect("remote-marks");
        remote.tap("Count as right");
        ben.see("Right! +1,000");
        ben.inspect("team-reveal");
        remote.tap("Next");
        remote.tap("Skip");
        ben.see("Your team wins!");
        ben.inspect("team-podium");
        teacher.awaitText("The Owls win!");
        savePicture(teacher, "team-podium");

        remote.tap("Results");
        remote.tapOn("summary:has-text('dog')");
        remote.see("no answer");
        remote.inspect("remote-results");
        VERIFY_CONTAINS(remote.step("download", "Save as CSV").toString(), "toutou");
        remote.tap("Room");
        remote.tap("Benedict*");
        remote.inspect("remote-person");
        remote.step("tapAndAgree", "Rename", "Ben");
        ben.tap("Room");
        ben.see("You’re in, Ben!");
    }

    void missedQuestionsArePlayedAgainAndProgressIsByLabel()
    {
        User teacher(projector);
        openWords(teacher);
        Guest ben = guestOf(teacher, "Ben");
        teacher.press("Start");
        for (const QStringList &answers : {QStringList{"chien", "chou"}, {"minou"}}) {
            countDown(teacher);
            for (const QString &text : answers) {
                answer(ben, text);
                teacher.press(text == "chien" ? QString("Next") : QString("Finish"));
                teacher.waitUntil(
                    [&] {
                        return ben.at("view.yourMove") == true || ben.at("view.result").isArray();
                    },
                    "the next question");
            }
            press(teacher, {"All results", "Show the results"});
            if (answers.size() == 2) {
                teacher.press("Add a label");
                fillIn(teacher, "Label", "7B");
                teacher.press("Save");
            }
            teacher.await("Label: 7B");
            if (answers.size() == 2)
                teacher.press("Play the missed ones again");
        }
        press(teacher, {"Back", "Back to the room", "Back", "End it"});
        goHome(teacher);
        press(teacher, {"Play together", "Results", "7B", "Each player’s progress"});
        teacher.awaitText("50%");
        QVERIFY(teacher.shows("100%") && teacher.shows("Ben") && !teacher.shows("Needs help*"));

        press(teacher, {"Back", "7B · Quiz*", "Delete these results", "Delete"});
        teacher.waitUntil([&] { return teacher.findAll("7B · Quiz*").size() == 1; },
                          "one to be left");
    }

    void hostWhoPlaysSeesTheAnswersOnlyOnceTheyAreShown()
    {
        AnnsParty party(m_browser, {"Chin race", "Multiple choice"}, {.size = {360, 640}});
        User &ann = party.ann;
        Guest ben = party.guest("Ben");
        ann.press("Start");
        countDown(ann);
        ann.await("Guess");
        answer(ben, "That actor");
        QVERIFY(!ann.has("Everyone’s answers"));
        press(ann, {"Show the answer", "Everyone’s answers"});
        party.picture("marks");
        ann.press("Count “That actor” as right");
        ann.waitUntil([&] { return ben.at("view.game.race.own.points").toInt() > 0; },
                      "the points");
    }

    void partyThatWasCutOffCarriesOnWithItsTeams()
    {
        const QTemporaryDir afterTheKill;
        QString returning;
        {
            const QTemporaryDir folder;
            User teacher({.size = projector.size, .dataFolder = folder.path()});
            openWords(teacher);
            press(teacher, {"Teams and options", "More teams", "Done"});
            Guest ben = guestOf(teacher, "Ben");
            const Guest cy = guestOf(teacher, "Cy");
            teacher.press("Start");
            countDown(teacher);
            answer(ben, "chien");
            teacher.press("Show the answer");
            teacher.await("Next");
            returning = ben.returning();
            teacher.stage().models.practiceChoice.offer("food", true);
            teacher.sync();
            for (const QString &file : QDir(folder.path()).entryList({"parlour.db*"}))
                QFile::copy(folder.filePath(file), afterTheKill.filePath(file));
        }
        User teacher({.size = projector.size, .dataFolder = afterTheKill.path()});
        teacher.press("Carry on");
        teacher.awaitText("1 of 2 were right");
        const CurrentRoom &room = roomOf(teacher);
        Guest ben(quint16(QUrl(room.link()).port()), room.code(), returning);
        QCOMPARE(ben.sync().at("view.teams.0.team"), ben.at("view.team"));
        QVERIFY(ben.at("view.teams.0.points").toInt() > 0);
        QCOMPARE(httpCall(room.party()->port(), "GET", "/catalogue/memory").at("pack"), "food");
    }

    void aLessonOutlastsClosingTheAppAndSaysWhoNeedsHelp()
    {
        const QTemporaryDir folder;
        QString returning;
        {
            User teacher({.size = projector.size, .dataFolder = folder.path()});
            openWords(teacher);
            Guest rude = guestOf(teacher, "Smelly");
            teacher.press("Start");
            countDown(teacher);
            answer(rude, "chien");
            teacher.await("Next");
            returning = rude.returning();
            teacher.stage().models.partyRecovery.keepForNextStart();
        }
        User teacher({.size = projector.size, .dataFolder = folder.path()});
        press(teacher, {"Carry on", "Resume"});
        Guest rude(roomOf(teacher).party()->port(), roomOf(teacher).code(), returning);
        teacher.press("Next");
        teacher.awaitText("cat");
        answer(rude, "chou");
        press(teacher, {"Finish", "All results", "Show the results", "Add a label"});
        fillIn(teacher, "Label", "7B");
        press(teacher, {"Save", "Back", "Rename, mute or remove Smelly", "Remove"});
        teacher.await("Remove anyway");
        fillIn(teacher, "A new name", "Kim");
        teacher.press("Rename");
        teacher.waitUntil([&] { return teacher.shows("Kim") && !teacher.shows("*Smelly*"); },
                          "the new name");

        press(teacher, {"Back to the room", "Back", "End it"});
        goHome(teacher);
        press(teacher, {"Play together", "Results", "7B", "Each player’s progress"});
        teacher.awaitText("Needs help with: cat");
        QVERIFY(teacher.shows("Kim"));
    }
};

PARLOUR_TEST(LessonTest)
#include "tst_lesson.moc"
