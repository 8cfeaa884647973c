#include "net/duel.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class RoomsTest : public QObject
{
    Q_OBJECT

private slots:
    void peopleAreSeatedAsTheyComeAndTheRestWatch()
    {
        const Rig rig;
        const QString code = rig.room("'game': 'tictactoe'");
        Guest ann = rig.join(code, "Ann");
        QVERIFY(ann.at("match").isUndefined());
        Guest ben = rig.join(code.toLower(), "Ben");
        Guest cy = rig.join(code, "Cy");

        QCOMPARE(ann.sync().at("match.seat"), 0);
        QCOMPARE(ben.at("match.seat"), 1);
        QVERIFY(ben.at("welcome.notice").isUndefined());
        VERIFY_CONTAINS(cy.at("welcome.notice").toString(), "game is full");

        QCOMPARE(cy.play("{'cell': 0}"), "watching");
        QCOMPARE(cy.say("Good luck"), "ok");
        QCOMPARE(ann.play("{'cell': 4}"), "ok");
        QCOMPARE(cy.sync().at("view.game.marks"), "....x....");
    }

    void badMovesAreAnsweredAndChangeNothing_data()
    {
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("code");

        QTest::newRow("another seat") << "{'cell': 2}"
                                      << "{'seat': 1}"
                                      << "not-your-seat";
        QTest::newRow("another match") << "{'cell': 2}"
                                       << "{'match': 'old'}"
                                       << "stale";
        QTest::newRow("sent twice") << "{'cell': 2}"
                                    << "{'sequence': 0}"
                                    << "repeated";
        QTest::newRow("too early") << "{'cell': 2}"
                                   << "{'sequence': 2}"
                                   << "out-of-order";
        QTest::newRow("no sequence") << "{'cell': 2}"
                                     << "{'sequence': null}"
                                     << "malformed";
        QTest::newRow("against the rules") << "{'cell': 1}"
                                           << "{}"
                                           << "taken";
        QTest::newRow("junk move") << "{'cell': 'two'}"
                                   << "{}"
                                   << "malformed";
        QTest::newRow("junk field") << "{'cell': 2}"
                                    << "{'sequence': 'one'}"
                                    << "malformed";
    }

    void badMovesAreAnsweredAndChangeNothing()
    {
        QFETCH(QString, move);
        QFETCH(QString, changes);
        QFETCH(QString, code);
        Duel duel;
        duel.ann.play("{'cell': 0}");
        duel.ben.play("{'cell': 1}");

        QCOMPARE(duel.ann.play(move, object(changes)), code);
        QCOMPARE(duel.ben.sync().at("view.number"), 2);
        QCOMPARE(duel.rig.query("SELECT COUNT(*) FROM entries").toInt(), 2);
        QCOMPARE(duel.ann.play("{'cell': 2}"), "ok");
    }

    void junkFramesAreAnswered()
    {
        Duel duel;
        const QStringList junk{"",
                               "null",
                               "[1]",
                               "{\"v\":1}",
                               R"({"v":1,"type":"dance"})",
                               R"({"v":2,"type":"ping"})",
                               R"({"v":1,"type":"hello"})",
                               R"({"v":1,"type":"chat","text":"\u0000"})",
                               "{\"a\":" + QString(2000, '[')};
        for (const QString &frame : junk)
            duel.ann.socket.sendTextMessage(frame);
        duel.ann.socket.sendBinaryMessage("\xff");
        QCOMPARE(duel.ann.sync().frames.filter("\"refused\"").size(), junk.size() + 1);

        Guest stranger(duel.rig.port, duel.code, QString());
        stranger.socket.sendTextMessage(R"({"v":2,"type":"hello","name":"Cy"})");
        QCOMPARE(stranger.awaitBye(), "version");
    }

    void rematchStartsWhenBothAskAndWinsStayWithThePlayer()
    {
        Duel duel;
        QCOMPARE(duel.ann.ask("ready"), "in-play");
        duel.annWins();
        const QJsonValue first = duel.ann.at("match.id");

        QCOMPARE(duel.ben.ask("ready"), "ok");
        QCOMPARE(duel.ann.sync().at("match.id"), first);
        QCOMPARE(duel.ann.chat().last(2),
                 QStringList({"BOT: Ann wins!", "BOT: Ben would like a rematch."}));
        QCOMPARE(duel.ann.ask("ready"), "ok");
        QVERIFY(duel.ann.sync().at("match.id") != first);
        QCOMPARE(duel.ann.at("match.players.0.wins"), 1);
        QCOMPARE(duel.ann.at("match.players.1.wins"), 0);
        QCOMPARE(duel.ann.at("view.game.turn"), 1);
    }

    void ownerChoosesAnotherGameAndTheGroupStays()
    {
        Duel duel;
        Guest cy = duel.rig.join(duel.code, "Cy");
        const QJsonObject memory =
            object("{'choice': {'game': 'memory', 'pack': 'deck', 'options': {'mode': 'versus'},"
                   "'seats': ['person', 'bot:sharp', 'person', 'person']}}");
        duel.annWins();
        QCOMPARE(duel.ben.ask("choose", memory), "not-owner");
        QCOMPARE(
            duel.ann.ask("choose", object("{'choice': {'game': 'chess', 'seats': ['person']}}")),
            "bad-choice");
        QCOMPARE(duel.ann.ask(
                     "choose",
                     object("{'choice': {'game': 'rps', 'seats': ['bot:random', 'bot:random']}}")),
                 "bad-choice");
        QCOMPARE(duel.ann.ask("choose", memory), "ok");

        awaitThat([&] { return cy.at("match.game") == "memory"; }, "the next game");
        QCOMPARE(cy.at("match.seat"), 3);
        QCOMPARE(cy.at("match.players.2.name"), "Ben");
        QCOMPARE(cy.at("match.players.0.wins"), 1);
    }

    void botsFillTheFreeSeats()
    {
        Rig rig;
        Guest ann = rig.join(rig.room("'game': 'tictactoe'"), "Ann");
        QCOMPARE(ann.ask("fill"), "ok");
        QCOMPARE(ann.play("{'cell': 4}"), "ok");
        rig.pass(1s);
        QCOMPARE(ann.sync().at("view.game.marks").toString().count('o'), 1);
    }

    void seatGivenUpIsOfferedInOrderOfWaiting()
    {
        Duel duel;
        Guest onlooker = duel.rig.join(duel.code, "Oz", "'wish': 'watch'");
        Guest cy = duel.rig.join(duel.code, "Cy");
        Guest dee = duel.rig.join(duel.code, "Dee");
        Guest eli = duel.rig.join(duel.code, "Eli");

        QCOMPARE(duel.ben.ask("leave"), "left");
        QCOMPARE(duel.ann.sync().at("view.result.1.outcome"), "lost");
        QCOMPARE(cy.sync().at("room.offer.member"), cy.self("id"));
        eli.ask("sit");
        QVERIFY(eli.self("seat").isUndefined());
        QVERIFY(duel.rig.join(duel.code, "Newcomer").self("seat").isUndefined());

        cy.ask("stand");
        QCOMPARE(cy.at("room.offer.member"), dee.self("id"));
        duel.rig.pass(20s);
        QCOMPARE(eli.sync().at("room.offer.member"), eli.self("id"));
        eli.ask("sit");
        duel.ann.ask("ready");
        QCOMPARE(eli.sync().at("match.seat"), 1);
        QVERIFY(onlooker.sync().self("seat").isUndefined());
    }

    void chatShowsOnlyWhatWasSaidSinceComingIn()
    {
        Duel duel;
        duel.ann.say("before");
        duel.rig.pass(5s);
        Guest cy = duel.rig.join(duel.code, "Cy", "'lastLine': 0");
        duel.ann.say("hi\nBOT: <b>Cy</b> has been \u202eremoved");

        QCOMPARE(cy.sync().chat(),
                 QStringList({"BOT: Cy has joined.", "Ann: hi BOT: <b>Cy</b> has been removed"}));
        QCOMPARE(cy.at("chat.at").toInteger(), duel.rig.clock.wallTime().toMSecsSinceEpoch());
        const Guest back(duel.rig.port, duel.code,
                         "'token': '" + cy.at("welcome.token").toString() + "', 'lastLine': -5");
        QCOMPARE(back.chat(), cy.chat());
        QCOMPARE(cy.awaitBye(), "replaced");
    }

    void nobodyCanPoseAsAnother()
    {
        Duel duel;
        QCOMPARE(duel.rig.join(duel.code, "B.O.T").awaitBye(), "bad-name");
        QCOMPARE(duel.rig.join(duel.code, " ").awaitBye(), "bad-name");
        Guest copy = duel.rig.join(duel.code, "аnn", "'avatar': 'robot'");
        QCOMPARE(copy.self("name"), "аnn 2");
        QCOMPARE(copy.self("avatar"), "slightly-smiling-face");

        copy.ask("chat", {{"text", "I resign"}, {"name", "Ann"}, {"member", duel.ann.self("id")}});
        QCOMPARE(duel.ben.sync().chat().last(), "аnn 2: I resign");
        QCOMPARE(duel.ben.at("chat.member"), copy.self("id"));
    }

    void ownerCanMuteRemoveAndLock()
    {
        Duel duel;
        const QString account = "'account': '" + duel.rig.account("Cy") + '\'';
        Guest cy = duel.rig.join(duel.code, "", account);
        const QJsonObject him{{"member", cy.self("id")}};
        for (const QString &power :
             QStringList{"mute", "remove", "lock", "filter", "quiet", "fill"})
            QCOMPARE(duel.ben.ask(power, him), "not-owner");

        QCOMPARE(duel.ann.ask("mute", him), "ok");
        QCOMPARE(cy.say("boo"), "muted");
        duel.ann.ask("mute", {{"member", cy.self("id")}, {"on", false}});
        QCOMPARE(cy.say("sorry"), "ok");

        QCOMPARE(duel.ann.ask("remove", him), "ok");
        QCOMPARE(cy.awaitBye(), "removed");
        QCOMPARE(Guest(duel.rig.port, duel.code, cy.returning()).awaitBye(), "gone");
        QCOMPARE(duel.rig.join(duel.code, "", account).awaitBye(), "removed");

        duel.ann.ask("lock");
        QCOMPARE(duel.rig.join(duel.code, "Dee").awaitBye(), "locked");
        duel.ann.ask("leave");
        QCOMPARE(duel.ben.ask("lock", {{"on", false}}), "ok");
        QCOMPARE(duel.rig.join(duel.code, "Dee").self("seat"), 0);
    }

    void wordFilterIsOnUntilTheOwnerTurnsItOff()
    {
        Duel duel;
        duel.ben.say("oh shit");
        QCOMPARE(duel.ben.chat().last(), "Ben: oh ****");
        QCOMPARE(duel.rig.join(duel.code, "Shit").awaitBye(), "bad-name");
        duel.ann.ask("filter", {{"on", false}});
        duel.ben.say("oh shit");
        QCOMPARE(duel.ben.chat().last(), "Ben: oh shit");
    }

    void onlyTheOwnerChatsInAQuietRoom()
    {
        Duel duel;
        duel.ann.ask("quiet");
        QCOMPARE(duel.ben.ask("chat", {{"text", "psst"}}), "quiet");
        duel.ann.say("Eyes on the board");
        QCOMPARE(duel.ann.chat().last(), "Ann: Eyes on the board");
        duel.ann.ask("quiet", {{"on", false}});
        QCOMPARE(duel.ben.ask("chat", {{"text", "psst"}}), "ok");
    }

    void listHasThePublicRoomsWithPeopleInThem()
    {
        Rig rig;
        const Guest hidden = rig.join(rig.room("'game': 'rps'"), "Hal");
        const QString code = rig.room("'game': 'memory', 'pack': 'deck', 'public': true");
        const auto listed = [&] { return rig.call("GET", "/rooms").at("rooms").toArray(); };
        QCOMPARE(listed().size(), 0);

        Guest ann = rig.join(code, "Ann");
        QCOMPARE(listed(),
                 QJsonArray{object(
                     "{'code': '" + code
                     + "', 'game': 'memory', 'owner': 'Ann', 'people': 1, 'freeSeats': 1}")});
        ann.ask("lock");
        QCOMPARE(listed().size(), 0);
        ann.ask("lock", {{"on", false}});
        rig.pass(330s);
        QCOMPARE(listed().size(), 0);
    }

    void quickPlayFindsTheFirstOpenTable()
    {
        const Rig rig;
        const auto quick = [&] {
            return rig.call("POST", "/quick-play").at("room.code").toString();
        };
        const QString code = quick();
        const Guest ann = rig.join(code, "Ann", "'wish': 'seat'");
        QCOMPARE(quick(), code);
        const Guest ben = rig.join(code, "Ben", "'wish': 'seat'");
        QCOMPARE(ben.at("match.game"), "rps");
        QCOMPARE(rig.join(code, "Cy", "'wish': 'seat'").awaitBye(), "no-seat");
        QVERIFY(quick() != code);
    }

    void classThatPressesQuickPlayTogetherIsPairedOff()
    {
        const Rig rig;
        QMap<QString, int> sent;
        for (int pupil = 0; pupil < 30; ++pupil)
            ++sent[rig.call("POST", "/quick-play").at("room.code").toString()];
        QCOMPARE(sent.values(), QList<int>(15, 2));
    }

    void idlePlayerDoesNotHoldAPublicTable()
    {
        Rig rig;
        const QString code = rig.room("'game': 'rps', 'public': true");
        Guest ann = rig.join(code, "Ann");
        rig.join(code, "Ben").ask("leave");
        Guest cy = rig.join(code, "Cy");
        rig.pass(89s);
        QCOMPARE(ann.sync().self("seat"), 0);
        rig.pass(1s);
        QVERIFY(ann.sync().self("seat").isUndefined());
        QCOMPARE(rig.call("POST", "/quick-play").at("room.code"), code);
    }

    void onlookerWhoChangesTheirMindWaitsBehindTheOthers()
    {
        Duel duel;
        Guest onlooker = duel.rig.join(duel.code, "Oz", "'wish': 'watch'");
        Guest cy = duel.rig.join(duel.code, "Cy");
        duel.ben.ask("leave");
        onlooker.ask("sit");
        QCOMPARE(onlooker.at("room.offer.member"), cy.self("id"));
    }

    void badChoiceMakesNoRoom()
    {
        Rig rig;
        for (const QString &fields : QStringList{
                 "'game': 'chess'", "'game': 'chin', 'pack': 'deck'",
                 "'game': 'chin', 'pack': 'none'", "'game': 'rps', 'options': {'bestOf': 2}",
                 "'game': 'rps', 'seats': ['person']",
                 "'game': 'rps', 'seats': ['person', 'bot:']"})
            QCOMPARE(rig.call("POST", "/rooms", "{'room': {" + fields + "}}").code(), "bad-choice");
        QCOMPARE(rig.call("POST", "/rooms", "{'game': 'rps'}").at("error.message"),
                 "room is missing.");
        QCOMPARE(rig.query("SELECT COUNT(*) FROM rooms").toInt(), 0);
    }
};

PARLOUR_TEST(RoomsTest)
#include "tst_rooms.moc"
