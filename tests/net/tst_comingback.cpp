#include "net/family.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class ComingBackTest : public QObject
{
    Q_OBJECT

    static inline const QString race =
        "'game': 'chin', 'pack': 'faces', 'options': {'race': true, 'rounds': 3, 'seconds': 120}";

    static QJsonObject about(Guest &guest) { return {{"member", guest.self("id")}}; }

private slots:
    void othersPlayOnWithoutSomeoneWhoCanComeBack_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("how");
        for (const QString &game : QStringList{"memory", "chin"}) {
            for (const QString &how : QStringList{"leave", "stand", "sleep", "stall"})
                QTest::addRow("%s, %s", qPrintable(game), qPrintable(how)) << game << how;
        }
    }

    void othersPlayOnWithoutSomeoneWhoCanComeBack()
    {
        QFETCH(QString, game);
        QFETCH(QString, how);
        Family room(
            game == "memory"
                ? Family::memoryFor(3)
                : "'game': 'chin', 'pack': 'faces', 'seats': ['person', 'person', 'person']",
            {"Ann", "Ben", "Cy"});
        awaitThat([&] { return room["Ann"].at("view").isObject(); }, "the deal");
        const QString turn =
            QLatin1String(game == "memory" ? "view.game.turn" : "view.game.duel.turn");

        if (how == "sleep")
            room.sleep("Ann");
        if (how == "sleep" || how == "stall") {
            QCOMPARE(room["Ben"].at("view.awaited.0.skipped"), true);
            room.rig.pass(90s);
        } else {
            room["Ann"].ask(how);
        }
        QCOMPARE(room["Ben"].at(turn), 1);
        QCOMPARE(room["Ben"].at("view.out"), QJsonArray{0});
        QVERIFY(room["Ben"].at("view.result").isUndefined());

        if (how == "sleep")
            room.wake("Ann");
        else if (how == "leave")
            room.enter("Ann");
        else
            room["Ann"].ask("sit");
        QCOMPARE(room["Ann"].at("match.seat"), 0);
        QVERIFY(room["Ben"].at("view.out").isUndefined());
        for (const QString &name : QStringList{"Ben", "Cy"}) {
            if (game == "memory")
                room.miss(name);
            for (const QString &action :
                 game == "chin" ? QStringList{"next", "giveUp", "next"} : QStringList())
                QCOMPARE(room[name].play("{'action': '" + action + "'}"), "ok");
        }
        QCOMPARE(room["Ann"].at(turn), 0);
        QCOMPARE(room["Ann"].at("view.yourMove"), true);
    }

    void nobodyRunsOutOfTimeWhileNobodyIsWaiting()
    {
        Family neither("'game': 'rps'", {"Ann", "Ben"});
        neither.rig.pass(10min);
        QCOMPARE(neither["Ann"].play("{'hand': 'rock'}"), "ok");
        QCOMPARE(neither["Ann"].at("view.awaited.0.left"), 90000);

        Family asleep("'game': 'tictactoe'", {"Ann", "Ben"});
        asleep.sleep("Ann");
        asleep.sleep("Ben");
        asleep.rig.pass(30min);
        QCOMPARE(asleep.wake("Ben").at("view.awaited.0.left"), 60000);
        QCOMPARE(asleep.wake("Ann").play("{'cell': 4}"), "ok");
    }

    void privateRoomKeepsAPlaceAndItsOwnerForTwoHours()
    {
        Family room("'game': 'rps'", {"Ann"});
        room.rig.pass(3h);
        room.sleep("Ann");
        room.rig.pass(119min);
        QCOMPARE(room.enter("Ben").self("seat"), 1);
        QCOMPARE(room.wake("Ann").at("room.owner"), room["Ann"].self("id"));

        room.sleep("Ann");
        room.rig.pass(2h);
        QCOMPARE(room.wake("Ann").awaitBye(), "gone");
        QCOMPARE(room["Ben"].at("room.owner"), room["Ben"].self("id"));
        QCOMPARE(room["Ben"].at("view.ending.cause"), "deserted");
    }

    void lateFriendThrowsNobodyOut()
    {
        Family room("'game': 'tictactoe', 'seats': ['person', 'bot:easy']", {"Ann"});
        room.rig.pass(6min);
        QCOMPARE(room.enter("Ben").at("room.owner"), room["Ann"].self("id"));
        QCOMPARE(room["Ann"].play("{'cell': 4}"), "ok");
    }

    void abandonedGameGivesWayAndItsPlayersKeepTheRoom()
    {
        Family room("'game': 'tictactoe'", {"Ann", "Ben"});
        room.sleep("Ann");
        room.sleep("Ben");
        room.rig.pass(6min);
        QVERIFY(room.enter("Cy").self("seat").isDouble());
        QCOMPARE(room.wake("Ann").at("room.owner"), room["Ann"].self("id"));
        VERIFY_CONTAINS(room.rig.query("SELECT body FROM entries").toString(), "deserted");
        QCOMPARE(room.rig.query("SELECT COUNT(*) FROM seats WHERE state <> 'abandoned'"), 0);
    }

    void lockAndRemovalOutlastQuietAndEmptiness_data()
    {
        QTest::addColumn<QString>("isPublic");
        QTest::newRow("private") << "false";
        QTest::newRow("public") << "true";
    }

    void lockAndRemovalOutlastQuietAndEmptiness()
    {
        QFETCH(QString, isPublic);
        Family room("'game': 'rps', 'public': " + isPublic, {"Ann", "Eve"});
        room["Ann"].ask("remove", about(room["Eve"]));
        room.rig.pass(6min);
        QCOMPARE(room.enter("Eve", "Not Eve").awaitBye(), "removed");
        room["Ann"].ask("lock");
        room.rig.pass(6min);
        QCOMPARE(room.enter("Stranger").awaitBye(), "locked");

        room["Ann"].ask("leave");
        room.rig.restart();
        QCOMPARE(room.enter("Stranger").awaitBye(), "locked");
        QCOMPARE(room.enter("Ann").ask("lock", {{"on", false}}), "ok");
        room["Ann"].ask("leave");
        QCOMPARE(room.enter("Stranger").self("seat"), 0);
        QCOMPARE(room.enter("Eve").awaitBye(), "removed");
    }

    void muteHoldsWhenTheDeviceJoinsAgain()
    {
        Family room("'game': 'rps'", {"Ann", "Eve"});
        room["Ann"].ask("mute", about(room["Eve"]));
        room["Eve"].ask("leave");
        QCOMPARE(room.enter("Eve", "Ann is silly").say("boo"), "muted");
        QCOMPARE(room["Eve"].self("name"), "Eve");
        room["Ann"].ask("mute", {{"member", room["Eve"].self("id")}, {"on", false}});
        room["Eve"].ask("leave");
        QCOMPARE(room.enter("Eve").say("sorry"), "ok");
    }

    void racerWhoLeavesAndPlaysAgainHasOneRowWithAllTheirPoints()
    {
        Family room(race, {"Ann", "Ben"});
        const auto answerRound = [&] {
            room.rig.pass(8s);
            const int face = room["Ann"].at("view.game.question.description").toString().toInt();
            for (const QString &name : QStringList{"Ben", "Ann"}) {
                QCOMPARE(room[name].play("{'action': 'guess', 'text': '"
                                         + facesOf(12).faces[face].name + "'}"),
                         "ok");
            }
        };
        QCOMPARE(room["Ann"].ask("start"), "ok");
        answerRound();
        room["Ben"].ask("leave");
        room.enter("Ben", "Benjamin");
        answerRound();
        room["Ben"].ask("leave");
        QCOMPARE(room.enter("Another Ben", "Ben").self("name"), "Ben 2");
        room["Ann"].ask("stop");

        QCOMPARE(room["Ann"].at("match.players").toArray().size(), 3);
        QCOMPARE(room["Ann"].at("match.players.1.name"), "Ben");
        QVERIFY(room["Ann"].at("view.result.1.score").toInt() > 1900);
        QCOMPARE(room["Ann"].at("view.ending.winners"), QJsonArray({0, 1}));
        QCOMPARE(room["Ann"].chat().last(), "BOT: The win is shared: Ann, Ben.");
    }

    void shortKeyMakesNobodySomeoneElse()
    {
        const Rig rig;
        const QString code = rig.room("'game': 'rps'");
        const Guest ann = rig.join(code, "Ann", "'device': '1'");
        QCOMPARE(rig.join(code, "Ben", "'device': '1'").self("name"), "Ben");
    }
};

PARLOUR_TEST(ComingBackTest)
#include "tst_comingback.moc"
