#include "net/family.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class OwnerTest : public QObject
{
    Q_OBJECT

    static QStringList playersOf(Guest &guest)
    {
        awaitThat([&] { return guest.sync().at("room.playing") == true; }, "the deal");
        QStringList names;
        for (const QJsonValue player : guest.at("match.players").toArray())
            names.append(player["name"].toString("bot"));
        return names;
    }

private slots:
    void waitingPersonGetsABotsSeatAtTheNextMatch()
    {
        Family room(Family::memoryFor(3), {"Ann"});
        room["Ann"].ask("fill");
        QCOMPARE(playersOf(room["Ann"]), QStringList({"Ann", "bot", "bot"}));
        QVERIFY(room.enter("Ben").self("seat").isUndefined());
        room["Ann"].ask("stop");
        room["Ann"].ask("ready");
        QCOMPARE(playersOf(room["Ben"]), QStringList({"Ann", "bot", "Ben"}));

        room["Ann"].ask("stop");
        QVERIFY(room.enter("Cy").at("welcome.notice").isUndefined());
        QCOMPARE(room["Cy"].self("seat"), 1);
    }

    void botsNeverTakeASeatThatIsOnOffer()
    {
        Family room("'game': 'rps'", {"Ann", "Ben", "Cy"});
        room["Ben"].ask("leave");
        QCOMPARE(room["Ann"].at("room.canFill"), false);
        QCOMPARE(room["Ann"].ask("fill"), "on-offer");
        QCOMPARE(room["Cy"].at("room.offer.member"), room["Cy"].self("id"));
        room["Cy"].ask("stand");
        QCOMPARE(room["Ann"].at("room.canFill"), true);
    }

    void botCanBeRemovedAndAGameStartedWithFewerThanItsSeats()
    {
        Family room(Family::memoryFor(4), {"Ann"});
        QCOMPARE(room["Ann"].at("room.canStart"), false);
        QCOMPARE(room["Ann"].ask("start"), "no-players");
        room["Ann"].ask("fill");
        playersOf(room["Ann"]);
        room["Ann"].ask("stop");
        QCOMPARE(room["Ann"].ask("remove", {{"seat", 0}}), "no-member");
        for (const int seat : {1, 3})
            QCOMPARE(room["Ann"].ask("remove", {{"seat", seat}}), "ok");

        room.enter("Ben");
        QCOMPARE(room["Ann"].at("room.canStart"), true);
        QCOMPARE(room["Ann"].ask("start"), "ok");
        QCOMPARE(playersOf(room["Ann"]), QStringList({"Ann", "Ben", "bot"}));
    }

    void rematchWaitsAMinuteForSomeoneWhoIsAwayAndThenGoesOn()
    {
        Family room(Family::memoryFor(3), {"Ann", "Ben", "Cy"});
        playersOf(room["Ann"]);
        room["Ann"].ask("stop");
        room.sleep("Ann");
        for (const QString &name : QStringList{"Ben", "Cy"})
            room[name].ask("ready");
        room.rig.pass(59s);
        QCOMPARE(room["Ben"].at("room.playing"), false);
        room.rig.pass(1s);
        QCOMPARE(playersOf(room["Ben"]), QStringList({"Ben", "Cy"}));
        QCOMPARE(room.wake("Ann").self("seat"), 0);
    }

    void anyGameCanBeEndedOrChangedAndCountsForNobody()
    {
        Family room("'game': 'tictactoe'", {"Ann", "Ben"});
        room["Ann"].play("{'cell': 4}");
        QCOMPARE(room["Ben"].ask("stop"), "not-owner");
        QCOMPARE(room["Ann"].ask("choose", object("{'choice': {'game': 'chess'}}")), "bad-choice");
        QCOMPARE(room["Ann"].at("room.playing"), true);
        QCOMPARE(room["Ann"].ask("choose", object("{'choice': {'game': 'rps'}}")), "ok");
        QCOMPARE(room["Ben"].at("match.game"), "rps");

        QCOMPARE(room["Ann"].ask("stop"), "ok");
        QCOMPARE(room["Ben"].at("view.ending.cause"), "stopped");
        QCOMPARE(room["Ben"].chat().last(), "BOT: The host has ended the game.");
        QCOMPARE(room.rig.query("SELECT COUNT(*) FROM seats WHERE state = 'abandoned'"), 4);
    }

    void againstAStrangerEndingTheGameIsLosingIt()
    {
        Family room("'game': 'tictactoe', 'public': true", {"Ann", "Ben"});
        QCOMPARE(room["Ann"].ask("stop"), "ok");
        QCOMPARE(room["Ben"].at("view.result.1.outcome"), "won");
        QCOMPARE(room["Ann"].ask("start"), "not-ready");
    }

    void everyoneIsToldThatThePackHasGone()
    {
        Family room("'game': 'chin', 'pack': 'faces', 'options': {'race': true}", {"Ann", "Ben"});
        must(PackRepository(room.rig.database).remove("faces").wait());
        QCOMPARE(room["Ann"].ask("start"), "no-pack");
        QCOMPARE(room["Ben"].at("room.problem.code"), "no-pack");
        room["Ann"].ask("choose", object("{'choice': {'game': 'rps'}}"));
        QVERIFY(room["Ben"].at("room.problem").isUndefined());
    }

    void someoneElseChoosesGamesWhileTheOwnersPhoneSleeps()
    {
        const QJsonObject race = object("{'choice': {'game': 'chin', 'pack': 'faces', 'options': "
                                        "{'race': true, 'paced': true}}}");
        Family room("'game': 'tictactoe'", {"Ann", "Ben", "Cy"});
        room["Ann"].ask("stop");
        room.sleep("Ann");
        room.rig.pass(59s);
        QCOMPARE(room["Ben"].ask("choose", race), "not-owner");
        room.rig.pass(2s);
        QCOMPARE(room["Cy"].at("room.standIn"), room["Ben"].self("id"));
        QCOMPARE(room["Cy"].ask("choose", race), "not-owner");
        QCOMPARE(room["Ben"].ask("choose", race), "ok");
        QCOMPARE(room["Ben"].ask("lock"), "not-owner");
        QCOMPARE(room["Ben"].ask("start"), "ok");
        QVERIFY(room["Ben"].at("match.options.paced") != true);
        QVERIFY(room["Ben"].at("room.desk").isUndefined()
                && room["Ben"].at("view.cues").isUndefined());
        QCOMPARE(room["Ben"].ask("stop"), "not-owner");

        QCOMPARE(room.wake("Ann").ask("stop"), "ok");
        QVERIFY(room["Ben"].at("room.standIn").isUndefined());
    }

    void aClassWaitsForItsTeacher()
    {
        Family room("'game': 'tictactoe'", QString("Ann B C D E F G H I").split(' '));
        room["Ann"].ask("stop");
        room.sleep("Ann");
        room.rig.pass(5min);
        QCOMPARE(room["B"].ask("choose", object("{'choice': {'game': 'rps'}}")), "not-owner");
    }

    void nobodyWinsAGameThatEveryoneWalkedAwayFrom()
    {
        Family room(Family::memoryFor(3), {"Ann", "Ben", "Cy"});
        QCOMPARE(playersOf(room["Cy"]).size(), 3);
        for (int turn = 0; turn < 2; ++turn) {
            room.rig.pass(90s);
            room["Cy"];
        }
        QCOMPARE(room["Cy"].at("view.ending.cause"), "deserted");
        QCOMPARE(room["Cy"].self("wins").toInt(), 0);
    }

    void aPlayerCanLetTheNextInLinePlay()
    {
        Family room("'game': 'tictactoe'", {"Ann", "Ben", "Cy"});
        room["Ann"].ask("stop");
        room["Ben"].ask("stand");
        room["Ben"].ask("sit");
        QCOMPARE(room["Cy"].ask("sit"), "ok");
        room["Ann"].ask("ready");
        QCOMPARE(playersOf(room["Ben"]), QStringList({"Ann", "Cy"}));
        QCOMPARE(room["Ben"].self("waiting"), true);
    }
};

PARLOUR_TEST(OwnerTest)
#include "tst_owner.moc"
