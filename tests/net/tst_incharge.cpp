#include "net/rig.h"

#include "storage/sharing.h"

#include <deque>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class InChargeTest : public QObject
{
    Q_OBJECT

    /// A quiz of two typed questions, whose answers are "chien" and "chat".
    struct Lesson
    {
        explicit Lesson(const QString &names, const QString &rules = "{}")
        {
            Pack pack{.id = "words", .kind = PackKind::Quiz, .title = "Words"};
            pack.questions = {{.text = "dog", .right = {"chien"}},
                              {.text = "cat", .right = {"chat"}}};
            must(SharingRepository(rig.database)
                     .add({.pack = pack}, Sharing{Audience::Public})
                     .wait());
            code = rig.room("'game': 'quiz', 'pack': 'words', 'options': {'paced': true, "
                            "'seconds': 20, 'order': 'written', 'speed': false}");
            teacher.emplace(rig.port, code, "'name': 'Teacher', 'wish': 'watch'");
            teacher->ask("rules", {{"rules", object(rules)}});
            for (const QString &name : names.split(' '))
                add(name);
        }

        Guest &add(const QString &name)
        {
            return pupils.emplace_back(rig.port, code, "'name': '" + name + "'");
        }

        void start()
        {
            teacher->ask("start");
            awaitThat([&] { return teacher->at("view.game.phase") == "ready"; }, "the deal");
            rig.pass(3s);
        }

        QString answer(size_t pupil, const QString &text)
        {
            return pupils[pupil].sync().play("{'action': 'guess', 'text': '" + text + "'}");
        }

        QString dealWith(size_t pupil, const QString &deed, QJsonObject fields = {})
        {
            fields.insert("member", pupils[pupil].at("welcome.member"));
            return teacher->ask(deed, fields);
        }

        static QString follow(Guest &host, const QJsonValue &cue)
        {
            return host.ask("next", {{"match", host.at("match.id")}, {"move", cue}});
        }

        void goOn()
        {
            QCOMPARE(follow(*teacher, teacher->sync().at("view.cues").toArray().last()), "ok");
        }

        QList<int> teamSizes()
        {
            QList<int> sizes(teacher->sync().at("room.teams").toInt());
            for (Guest &pupil : pupils)
                ++sizes[pupil.sync().self("team").toInt()];
            std::ranges::sort(sizes);
            return sizes;
        }

        Rig rig;
        QString code;
        std::optional<Guest> teacher;
        std::deque<Guest> pupils;
    };

    static bool wasSent(Guest &guest, const QString &text)
    {
        return guest.sync().frames.join(' ').contains(text);
    }

private slots:
    void chatIsOffForTheWholeRoomAndOnForAFewAndCanBeCleared()
    {
        Lesson lesson("Ben Cy");
        Guest &ben = lesson.pupils[0];
        QCOMPARE(ben.say("boo"), "quiet");
        lesson.teacher->ask("quiet", {{"on", false}});
        QCOMPARE(ben.say("hello"), "ok");
        QCOMPARE(ben.ask("clear"), "not-owner");
        lesson.teacher->ask("clear");
        QVERIFY(lesson.pupils[1].sync().at("unsaid.before").toInt() > 1);
        QVERIFY(!wasSent(lesson.add("Dee"), "hello"));

        const QString few = lesson.rig.room("'game': 'rps'");
        const Guest ann = lesson.rig.join(few, "Ann");
        QCOMPARE(lesson.rig.join(few, "Ben").say("hello"), "ok");
    }

    void pauseStopsTheClockAndTheMovesThroughARestart()
    {
        Lesson lesson("Ben");
        lesson.start();
        QCOMPARE(lesson.pupils[0].ask("pause"), "not-owner");
        QCOMPARE(lesson.teacher->ask("pause"), "ok");
        lesson.rig.pass(60s);
        QCOMPARE(lesson.answer(0, "chien"), "paused");

        lesson.rig.restart();
        Guest teacher(lesson.rig.port, lesson.code, lesson.teacher->returning());
        Guest ben(lesson.rig.port, lesson.code, lesson.pupils[0].returning());
        QCOMPARE(ben.sync().at("view.paused"), true);
        QCOMPARE(teacher.ask("pause", {{"on", false}}), "ok");
        QCOMPARE(ben.sync().play("{'action': 'guess', 'text': 'chien'}"), "ok");
    }

    void nobodyForfeitsAGameForTwoWhileItIsPaused()
    {
        Rig rig;
        const QString code = rig.room("'game': 'rps'");
        Guest ann = rig.join(code, "Ann");
        Guest ben = rig.join(code, "Ben");
        awaitThat([&] { return ann.at("room.playing") == true; }, "the deal");
        QCOMPARE(ann.ask("pause"), "ok");
        for (int minute = 0; minute < 5; ++minute) {
            rig.pass(60s);
            ann.sync();
            ben.sync();
        }
        ann.ask("pause", {{"on", false}});
        QCOMPARE(ben.sync().play("{'hand': 'rock'}"), "ok");
    }

    void removedNameIsGoneFromTheRoomTheMatchTheResultsAndTheDatabase()
    {
        Lesson lesson("Ben Meanie", "{'quietInCrowd': false}");
        lesson.start();
        lesson.pupils[0].say("Meanie is winning");
        lesson.answer(1, "chien");
        lesson.answer(0, "chien");
        QCOMPARE(lesson.dealWith(1, "remove"), "ok");
        lesson.teacher->ask("stop");

        Guest ben(lesson.rig.port, lesson.code, lesson.pupils[0].returning());
        QVERIFY(!wasSent(ben, "Meanie"));
        QCOMPARE(ben.at("view.ending.winners"), QJsonArray{0});
        const QString results = lesson.teacher->sync().at("view.results").toString();
        QCOMPARE(lesson.rig.call("GET", results).at("results.players").toArray().size(), 1);
        for (const QString &table : QStringList{"matches", "seats", "rooms", "chat"}) {
            const auto rows =
                must(lesson.rig.database
                         .run([&](Sql &sql) { return sql.rows("SELECT * FROM " + table); })
                         .wait());
            for (const Sql::Row &row : rows)
                QVERIFY2(!QVariant(row).toStringList().join(' ').contains("Meanie"),
                         qPrintable(table));
        }
    }

    void renamedPlayerKeepsTheNewNameWhenTheyComeBack()
    {
        Lesson lesson("Ben");
        const QString hello = "'name': 'Meanie', 'device': 'the-same-old-phone'";
        Guest &meanie = lesson.pupils.emplace_back(lesson.rig.port, lesson.code, hello);
        lesson.start();
        QCOMPARE(lesson.dealWith(1, "rename", {{"name", "Max"}}), "ok");
        QCOMPARE(lesson.pupils[0].sync().at("match.players.1.name"), "Max");
        meanie.ask("leave");
        QCOMPARE(Guest(lesson.rig.port, lesson.code, hello).sync().self("name"), "Max");
        QVERIFY(!wasSent(lesson.add("Cy"), "Meanie"));
    }

    void typedNameIsShownToNobodyUntilItIsApproved()
    {
        Lesson lesson("Benedict Meanie Cyrus", "{'naming': 'approved'}");
        QCOMPARE(lesson.teacher->sync().at("room.desk.toApprove.1.name"), "Meanie");
        lesson.dealWith(1, "approve", {{"on", false}});
        QVERIFY(!wasSent(lesson.pupils[2], "Benedict"));
        lesson.dealWith(0, "approve");
        QVERIFY(wasSent(lesson.pupils[2], "Benedict") && !wasSent(lesson.pupils[2], "Meanie"));

        lesson.teacher->ask("rules", object("{'rules': {'naming': 'generated'}}"));
        QCOMPARE(Guest(lesson.rig.port, lesson.code, "'wish': 'ask'").awaitBye(), "name-given");
        QVERIFY(lesson.add("").sync().self("name").toString().contains(' '));
        QVERIFY(lesson.add("Typed").sync().self("name") != "Typed");
    }

    void remoteControlHasTheAnswersAndItsKeyWorksOnce()
    {
        Lesson lesson("Ben Cy");
        Guest &screen = *lesson.teacher;
        screen.ask("screen");
        screen.ask("remote");
        const QString key = screen.sync().at("room.desk.remoteKey").toString();
        Guest remote(lesson.rig.port, lesson.code, "'remote': '" + key + "'");
        QCOMPARE(Guest(lesson.rig.port, lesson.code, "'remote': '" + key + "'").awaitBye(),
                 "bad-remote");

        lesson.start();
        lesson.answer(0, "toutou");
        QCOMPARE(remote.sync().at("view.marks.answer"), "chien");
        QVERIFY(!wasSent(screen, "chien"));
        lesson.answer(1, "chien");
        QCOMPARE(Lesson::follow(remote, remote.sync().at("view.marks.players.1.accept")), "ok");
        QCOMPARE(lesson.pupils[0].sync().at("view.game.own.points"), 1000);
        QVERIFY(!wasSent(screen, "toutou") && !wasSent(lesson.pupils[1], "toutou")
                && !wasSent(lesson.pupils[1], key));

        screen.ask("remote");
        QCOMPARE(remote.awaitBye(), "unpaired");
    }

    void teamsAreDealtEvenlyAndALatecomerJoinsTheSmallest()
    {
        Lesson lesson("A B C D E", "{'teams': 3}");
        QCOMPARE(lesson.teacher->ask("rules", object("{'rules': {'teams': 9}}")), "no-team");
        QVERIFY(lesson.pupils[0].ask("team", {{"team", 0}}) != "ok");
        lesson.start();
        QCOMPARE(lesson.teamSizes(), QList({1, 2, 2}));
        Guest &late = lesson.add("F");
        QCOMPARE(lesson.teamSizes(), QList({2, 2, 2}));
        QCOMPARE(late.at("view.team"), late.self("team"));
    }

    void playersPickTheirTeamsAndTheHostMovesThem()
    {
        Lesson lesson("A B C D", "{'teams': 2, 'teaming': 'picked'}");
        for (const size_t pupil : {0, 1, 2})
            QCOMPARE(lesson.pupils[pupil].ask("team", {{"team", 1}}), "ok");
        lesson.start();
        QCOMPARE(lesson.teamSizes(), QList({1, 3}));
        QVERIFY(lesson.pupils[0].ask("team", {{"team", 0}}) != "ok");
        QCOMPARE(lesson.dealWith(0, "team", {{"team", 0}}), "ok");
        QCOMPARE(lesson.pupils[0].sync().at("view.team"), 0);
    }

    void resultsTellWrongFromUnansweredAndAreTheOwnersAlone()
    {
        Lesson lesson("Ben =Cy Dee");
        lesson.start();
        for (const size_t pupil : {0, 1, 2})
            lesson.answer(pupil, "chien");
        lesson.goOn();
        lesson.answer(0, "chat");
        lesson.answer(1, "=minou");
        lesson.goOn();
        lesson.goOn();

        const QString path = lesson.teacher->sync().at("view.results").toString();
        QVERIFY(!wasSent(lesson.pupils[0], "/results/"));
        QCOMPARE(lesson.rig.call("GET", path + 'x').status, 404);
        QVERIFY(holdsAllOf(lesson.rig.call("GET", path).at("results"), object(R"({
            'questions': [{'text': 'cat', 'wrong': 1, 'unanswered': 1}, {'text': 'dog', 'wrong': 0}],
            'players': [{'name': 'Ben'}, {'answers': [{}, {'mark': 'wrong', 'text': '=minou'}]},
                        {'answers': [{'mark': 'right'}, {'mark': 'unanswered'}]}],
            'missedQuiz': {'items': [1]}})")));
        const QByteArray sheet = lesson.rig.call("GET", path + "/csv").body;
        QVERIFY2(sheet.contains("'=Cy") && sheet.contains("minou") && !sheet.contains("\"=")
                     && !sheet.contains(",="),
                 sheet.constData());
    }

    void pickerLeadsWithTheGamesThatFit()
    {
        Lesson lesson("A B");
        QCOMPARE(lesson.teacher->sync().at("room.desk.games.0.most").toInt() < 10, true);
        while (lesson.pupils.size() < 12)
            lesson.add("More");
        const QJsonArray games = lesson.teacher->sync().at("room.desk.games").toArray();
        for (const int place : indexes(games.size()))
            QCOMPARE(games[place]["fits"], place < 6);
    }
};

PARLOUR_TEST(InChargeTest)
#include "tst_incharge.moc"
