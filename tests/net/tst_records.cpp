#include "authoring/builtinpacks.h"
#include "net/rig.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class ServerRecordsTest : public QObject
{
    Q_OBJECT

    static void beat(Rig &rig, const QString &winner, const QString &loser)
    {
        const QString code = rig.room("'game': 'tictactoe'");
        Guest first(rig.port, code, "'account': '" + winner + '\'');
        Guest second(rig.port, code, "'account': '" + loser + '\'');
        for (const int cell : {0, 3, 1, 4, 2})
            (cell < 3 ? first : second).play(QString("{'cell': %1}").arg(cell));
        first.ask("leave");
        second.ask("leave");
        rig.pass(1s);
    }

private slots:
    void roomGamesAreInBothAccountsAndOnTheBoard()
    {
        Rig rig;
        const QString ann = rig.account("Ann");
        const QString ben = rig.account("Ben");
        for (int game = 0; game < 3; ++game)
            beat(rig, ann, ben);

        const HttpReply first = rig.call("GET", "/matches?limit=2", {}, ben);
        QCOMPARE(first.at("matches.0.opponent"), "player:Ann");
        QCOMPARE(first.at("matches.0.outcome"), "lost");
        const HttpReply rest =
            rig.call("GET", "/matches?limit=2&after=" + first.at("next").toString(), {}, ben);
        QCOMPARE(rest.at("matches").toArray().size(), 1);
        QVERIFY(rest.at("next").isNull());

        const HttpReply stats = rig.call("GET", "/stats?game=tictactoe", {}, ann);
        QCOMPARE(stats.at("byOpponent.player:Ben.won"), 3);
        QCOMPARE(stats.at("longestStreak"), 3);
        QCOMPARE(rig.call("GET", "/matches/" + first.at("matches.0.id").toString(), {}, ben)
                     .at("steps.5.game.marks"),
                 "xxxoo....");

        QCOMPARE(rig.call("GET", "/leaderboards").at("boards.0.id"), "tictactoe/classic/people");
        rig.call("PATCH", "/account", "user[name]=Annie", ann);
        const HttpReply board = rig.call("GET", "/leaderboards/tictactoe/classic/people", {}, ben);
        QCOMPARE(board.at("places.0.name"), "Annie");
        QCOMPARE(board.at("places.0.score"), 9);
        QCOMPARE(board.at("places.0.place"), 1);
        // Ben has no points.
        QCOMPARE(board.at("places").toArray().size(), 1);
        QCOMPARE(
            rig.call("GET", "/leaderboards/tictactoe/classic/people", {}, ann).at("places.0.own"),
            true);
        QVERIFY(!board.body.contains('@'));
    }

    void deletedAccountLeavesItsOpponentTheGamesWithoutItsName()
    {
        Rig rig;
        const QString ann = rig.account("Ann");
        const QString ben = rig.account("Ben");
        beat(rig, ann, ben);
        rig.call("POST", "/delete-account", "credentials[password]=Ann's+secret", ann);
        rig.restart();
        rig.pass(70min);

        const HttpReply history = rig.call("GET", "/matches", {}, ben);
        QCOMPARE(history.at("matches.0.opponent"), "person");
        QVERIFY(!rig.call("GET", "/matches/" + history.at("matches.0.id").toString(), {}, ben)
                     .body.contains("Ann"));
        QCOMPARE(rig.call("GET", "/leaderboards/tictactoe/classic/people").at("places"),
                 QJsonArray());
    }

    void signInThatHasEndedGetsNoFurtherMatch()
    {
        const Rig rig;
        const QString token = rig.account("Ann");
        const QString code = rig.room("'game': 'rps'");
        Guest ann(rig.port, code, "'account': '" + token + '\'');
        rig.call("DELETE", "/sign-out", {}, token);
        Guest ben = rig.join(code, "Ben");
        QCOMPARE(ann.awaitBye(), "signed-out");
        QVERIFY(ben.sync().at("match").isUndefined());
    }

    void oneAccountCannotTakeBothSeats()
    {
        const Rig rig;
        const QString hello = "'account': '" + rig.account("Ann") + '\'';
        const QString code = rig.room("'game': 'rps'");
        Guest phone(rig.port, code, hello);
        const Guest laptop(rig.port, code, hello);
        QCOMPARE(phone.awaitBye(), "replaced");
        QCOMPARE(laptop.at("room.members").toArray().size(), 1);
        QCOMPARE(Guest(rig.port, code, "'account': 'expired'").awaitBye(), "signed-out");
    }

    void soloGameIsRankedOnlyIfSignedInAndDealtInSecret_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<bool>("signedIn");
        QTest::addColumn<int>("places");

        QTest::newRow("free play") << "'rows': 3, 'columns': 3" << true << 1;
        QTest::newRow("no account") << "'rows': 3, 'columns': 3" << false << 0;
        QTest::newRow("easier options")
            << "'rows': 3, 'columns': 3, 'quickFlip': true" << true << 0;
        QTest::newRow("daily") << "'mode': 'daily', 'date': '2030-06-15'" << true << 0;
    }

    void soloGameIsRankedOnlyIfSignedInAndDealtInSecret()
    {
        QFETCH(QString, options);
        QFETCH(bool, signedIn);
        QFETCH(int, places);
        Rig rig({.limits = {.messages = {100000, 1ms}}});
        must(PackRepository(rig.database).installBuiltIn("stamp", readBuiltInPacks).wait());
        const QString code =
            rig.room("'game': 'memory', 'seats': ['person'], 'options': {" + options + '}');
        Guest ann = rig.join(code, "Ann",
                             signedIn ? "'account': '" + rig.account("Ann") + '\'' : QString());
        awaitThat([&] { return ann.at("view").isObject(); }, "the deal");

        const auto bot = findGame("memory")->createBot("perfect", 0, Rng("bot", "test"), nullptr);
        while (ann.sync().at("view.result").isUndefined()) {
            if (const std::optional<Plan> plan = bot->see(ann.at("view.game").toObject()))
                ann.play(QString::fromUtf8(json::compact(plan->move())));
            else
                rig.pass(1s);
        }
        const HttpReply board =
            rig.call("GET", "/leaderboards/" + ann.at("match.board").toString() + "?ranking=time");
        QCOMPARE(board.at("places").toArray().size(), places);
    }

    void boardHasTheTopTen()
    {
        Rig rig;
        ProfileRepository profiles(rig.database);
        MatchRepository matches(rig.database);
        profiles.save({"ann", "Ann", "fox"});
        for (int score = 1; score <= 12; ++score)
            matches.save({{newId(), setupOf("quest", "{}"), {}, {{"ann"}}, "quest/a b"}},
                         Result{{Outcome::Won, score}}, rig.clock.wallTime());

        const HttpReply board = rig.call("GET", "/leaderboards/quest/a%20b");
        QCOMPARE(board.at("places").toArray().size(), 10);
        QCOMPARE(board.at("places.0.score"), 12);
        QCOMPARE(board.at("places.9.score"), 3);
        QCOMPARE(rig.call("GET", "/leaderboards/chess/x").status, 404);
    }
};

PARLOUR_TEST(ServerRecordsTest)
#include "tst_records.moc"
