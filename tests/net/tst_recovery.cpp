#include "net/duel.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class RecoveryTest : public QObject
{
    Q_OBJECT

    static void rename(Rig &rig, const QString &table, const QString &name)
    {
        const auto work = [&](Sql &sql) {
            sql.command("ALTER TABLE " + table + " RENAME TO " + name);
            return Done();
        };
        must(rig.database.run(work).wait());
    }

private slots:
    void droppedPlayerGetsBackSeatGameAndChat()
    {
        Duel duel;
        duel.dropBen();
        duel.ann.play("{'cell': 4}");
        QCOMPARE(duel.ann.at("room.members.1.away"), 60000);
        duel.ann.say("Are you there?");
        duel.rig.pass(59s);

        Guest ben(duel.rig.port, duel.code, duel.ben.returning());
        QCOMPARE(ben.chat(), QStringList{"Ann: Are you there?"});
        QCOMPARE(ben.at("view.game.marks"), "....x....");
        QVERIFY(duel.ann.sync().at("room.members.1.away").isUndefined());
        duel.rig.pass(10s);
        QCOMPARE(ben.play("{'cell': 0}"), "ok");
    }

    void roomWhoseRosterCannotBeReadIsNotOpenedEmpty()
    {
        Duel duel;
        duel.ann.ask("lock");
        duel.rig.server.reset();
        duel.rig.query("UPDATE rooms SET state = REPLACE(state, '\"locked\":true', '\"locked\":7') "
                       "RETURNING code");
        duel.rig.restart();

        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("room cannot be read: locked"));
        QCOMPARE(duel.rig.join(duel.code, "Eve").at("bye.code"), "no-room");
        VERIFY_CONTAINS(duel.rig.query("SELECT state FROM rooms").toString(), "Ann");
    }

    void spectatorWhoMissesTheEndIsToldOfIt()
    {
        Duel duel;
        Guest cy = duel.rig.join(duel.code, "Cy");
        cy.cut();
        duel.annWins();
        QCOMPARE(Guest(duel.rig.port, duel.code, cy.returning()).at("view.result.0.outcome"),
                 "won");
    }

    void playerWhoStaysAwayOnTheirTurnForfeitsAndKeepsTheirPlace()
    {
        Duel duel;
        duel.dropBen();
        duel.rig.pass(10min);
        QCOMPARE(duel.ann.play("{'cell': 4}"), "ok");
        duel.rig.pass(59s);
        QVERIFY(duel.ann.sync().at("view.result").isUndefined());
        duel.rig.pass(1s);
        QCOMPARE(duel.ann.sync().at("view.result.0.outcome"), "won");
        QCOMPARE(duel.ann.chat().last(2),
                 QStringList({"BOT: Ben did not come back in time.", "BOT: Ann wins!"}));
        QCOMPARE(duel.ann.at("view.result.0.score"), 3);
        const Guest back(duel.rig.port, duel.code, duel.ben.returning());
        QCOMPARE(back.self("seat"), 1);
        QCOMPARE(back.at("view.ending.cause"), "away");
    }

    void playerWhoStallsForfeits()
    {
        Duel duel;
        duel.rig.pass(80s);
        duel.ann.play("{'cell': 4}");
        QVERIFY(holdsAllOf(duel.ann.at("view.awaited"),
                           QJsonArray{object("{'seat': 1, 'left': 90000}")}));
        duel.rig.pass(89s);
        QCOMPARE(duel.ben.play("{'cell': 4}"), "taken");
        QCOMPARE(duel.ben.say("thinking"), "ok");
        duel.rig.pass(1s);
        QCOMPARE(duel.ben.sync().at("view.result.1.outcome"), "lost");
        QCOMPARE(duel.ben.self("seat"), 1);
    }

    void wallClockThatJumpsChangesNothing_data()
    {
        QTest::addColumn<int>("days");
        QTest::newRow("forward") << 400;
        QTest::newRow("back") << -400;
    }

    void wallClockThatJumpsChangesNothing()
    {
        QFETCH(int, days);
        Duel duel;
        duel.rig.pass(10s);
        duel.rig.clock.setWallTime(duel.rig.clock.wallTime().addDays(days));
        duel.rig.pass(70s);
        QCOMPARE(duel.ann.play("{'cell': 4}"), "ok");
        QCOMPARE(duel.ann.at("view.now"), 80000);
        duel.rig.pass(89s);
        QVERIFY(duel.ann.sync().at("view.result").isUndefined());
        duel.rig.pass(1s);
        QCOMPARE(duel.ann.sync().at("view.result.0.outcome"), "won");

        // By now the host has tidied up once.
        duel.rig.pass(3min);
        QCOMPARE(duel.rig.query("SELECT COUNT(*) FROM rooms").toInt(), 1);
    }

    void nobodyIsHurriedAgainstABot()
    {
        Rig rig;
        Guest ann =
            rig.join(rig.room("'game': 'tictactoe', 'seats': ['person', 'bot:easy']"), "Ann");
        rig.pass(10min);
        QCOMPARE(ann.play("{'cell': 4}"), "ok");
    }

    void matchGoesOnAfterARestartHoweverLong()
    {
        Duel duel;
        duel.ann.play("{'cell': 0}");
        duel.ben.play("{'cell': 3}");
        duel.dropBen();
        duel.ann.say("Missed this?");
        duel.rig.pass(50s);
        duel.rig.restart(5h);

        Guest cy = duel.rig.join(duel.code, "Cy");
        QCOMPARE(cy.at("view.game.marks"), "x..o.....");
        QVERIFY(cy.self("seat").isUndefined());
        duel.rig.pass(30s);

        Guest ann(duel.rig.port, duel.code, duel.ann.returning());
        Guest ben(duel.rig.port, duel.code, duel.ben.returning());
        QCOMPARE(ben.chat(), QStringList({"Ann: Missed this?", "BOT: Cy has joined."}));
        QCOMPARE(ann.play("{'cell': 0}", {{"sequence", 0}}), "repeated");
        QCOMPARE(ann.play("{'cell': 1}"), "ok");
        ben.play("{'cell': 4}");
        ann.play("{'cell': 2}");
        QCOMPARE(ann.self("wins"), 1);
        QCOMPARE(duel.rig.query("SELECT COUNT(*) FROM seats WHERE state = 'won'").toInt(), 1);
    }

    void inactivePublicRoomIsResetForWhoeverEnters_data()
    {
        QTest::addColumn<QString>("act");
        QTest::addColumn<bool>("reset");

        QTest::newRow("pings") << "ping" << true;
        QTest::newRow("reconnects") << "reconnect" << true;
        QTest::newRow("speaks") << "chat" << false;
        QTest::newRow("moves") << "move" << false;
        QTest::newRow("joins") << "join" << false;
    }

    void inactivePublicRoomIsResetForWhoeverEnters()
    {
        QFETCH(QString, act);
        QFETCH(bool, reset);
        Rig rig;
        const QString code =
            rig.room("'game': 'tictactoe', 'seats': ['person', 'bot:easy'], 'public': true");
        Guest ann = rig.join(code, "Ann");
        ann.say("An old line");
        rig.pass(1min);

        std::optional<Guest> other;
        if (act == "move")
            ann.play("{'cell': 4}");
        else if (act == "join" || act == "reconnect")
            other.emplace(rig.port, code,
                          act == "join" ? "'name': 'Ben', 'wish': 'watch'" : ann.returning());
        else
            ann.ask(act, {{"text", "Hello?"}});
        rig.pass(4min);

        const Guest cy = rig.join(code, "Cy");
        QCOMPARE(cy.self("seat") == 0, reset);
        QCOMPARE(cy.at("room.owner") == cy.self("id"), reset);
        QCOMPARE(cy.at("room.members").toArray().size() == 1, reset);
        QCOMPARE(cy.chat(), QStringList{"BOT: Cy has joined."});
        if (act == "ping")
            QCOMPARE(ann.awaitBye(), "reset");
    }

    void quietTimeAddsUpAcrossARestart_data()
    {
        QTest::addColumn<int>("seconds");
        QTest::addColumn<int>("seat");
        QTest::newRow("under five minutes") << 60 << 1;
        QTest::newRow("over") << 150 << 0;
    }

    void quietTimeAddsUpAcrossARestart()
    {
        QFETCH(int, seconds);
        Rig rig;
        const QString code = rig.room("'game': 'rps', 'public': true");
        const Guest ann = rig.join(code, "Ann");
        rig.pass(3min);
        rig.restart(1h);
        rig.pass(std::chrono::seconds(seconds));
        QTEST(rig.join(code, "Ben").self("seat").toInt(), "seat");
    }

    void partyKeepsEveryPlaceUntilItEnds()
    {
        Rig rig({.kind = host::HostKind::Party});
        const QString code = must(rig.server->openRoom({"rps"}).wait());
        Guest ann = rig.join(code, "Ann");
        Guest ben = rig.join(code, "Ben", "'wish': 'watch'");
        ann.cut();
        awaitThat([&] { return ben.at("room.members.0.away").isDouble(); }, "Ann to be missed");
        rig.pass(3h);
        QCOMPARE(rig.call("GET", "/rooms").at("rooms.0.code"), code);
        Guest cy = rig.join(code, "Cy");
        QCOMPARE(cy.self("seat"), 1);
        QCOMPARE(cy.at("room.owner"), ann.self("id"));
        QCOMPARE(Guest(rig.port, code, ann.returning()).at("match.seat"), 0);

        rig.server.reset();
        QCOMPARE(cy.awaitBye(), "closed");
        QCOMPARE(rig.query("SELECT COUNT(*) FROM rooms").toInt(), 0);
    }

    void oldRoomGoesWithItsChatAndItsGuestsMatches()
    {
        Duel duel;
        duel.annWins();
        duel.ann.ask("leave");
        duel.ben.ask("leave");
        duel.rig.pass(70min);
        for (const QString &table : QStringList{"rooms", "chat", "matches", "entries"})
            QCOMPARE(duel.rig.query("SELECT COUNT(*) FROM " + table).toInt(), 0);
    }

    void moveThatCannotBeSavedIsToldToNobody()
    {
        Duel duel;
        duel.ben.sync();
        rename(duel.rig, "entries", "hidden");
        QCOMPARE(duel.ann.play("{'cell': 4}"), "retry");
        QCOMPARE(duel.ben.awaitBye(), "retry");
        QCOMPARE(duel.ben.at("view.number"), 0);
        QCOMPARE(Guest(duel.rig.port, duel.code, duel.ann.returning()).awaitBye(), "retry");

        rename(duel.rig, "hidden", "entries");
        Guest ann(duel.rig.port, duel.code, duel.ann.returning());
        QCOMPARE(ann.at("view.sequence"), 0);
        QCOMPARE(ann.play("{'cell': 4}"), "ok");
    }

    void playerWhoIsOnlyWaitingFollowsTheRoomToAnotherHost()
    {
        Rig first;
        const Rig second({}, first.location);
        const QString code = first.room("'game': 'tictactoe'");
        Guest ann = first.join(code, "Ann");
        first.pass(30s);
        QCOMPARE(ann.ask("ping"), "ok");

        const Guest ben = second.join(code, "Ben");
        first.pass(10s);
        QCOMPARE(ann.awaitBye(), "retry");
    }

    void twoHostsCannotBothWriteToARoom()
    {
        Duel duel;
        Guest bystander = duel.rig.join(duel.rig.room("'game': 'rps'"), "Cy");
        const Rig second({}, duel.rig.location);
        Guest annThere(second.port, duel.code, duel.ann.returning());
        QCOMPARE(annThere.play("{'cell': 4}"), "ok");

        QCOMPARE(duel.ann.play("{'cell': 0}"), "retry");
        QCOMPARE(duel.ben.awaitBye(), "retry");
        QCOMPARE(duel.ben.at("view.number"), 0);
        QCOMPARE(bystander.say("All well here"), "ok");
        QCOMPARE(Guest(duel.rig.port, duel.code, duel.ben.returning()).at("view.game.marks"),
                 "....x....");
    }
};

PARLOUR_TEST(RecoveryTest)
#include "tst_recovery.moc"
