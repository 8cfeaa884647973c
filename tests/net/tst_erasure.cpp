#include "net/rig.h"
#include "storage/backup.h"
#include "storage/packs.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class ErasureTest : public QObject
{
    Q_OBJECT

    /// Of the database's own files, where it is SQLite, and a new backup.
    static QStringList holders(Rig &rig, const QByteArray &bytes)
    {
        const QString backup = rig.folder.filePath("backup.db");
        must(backUpTo(rig.database, backup));
        QStringList found = filesHolding(rig.folder.path(), bytes);
        QFile::remove(backup);
        return found;
    }

    static QString signedIn(const QString &token) { return "'account': '" + token + '\''; }

private slots:
    void removedPackLeavesItsScoresAndNothingElse()
    {
        Rig rig;
        const QString token = rig.account("Ann");
        const QString code = rig.room("'game': 'chin', 'pack': 'faces', 'options': {'race': true}");
        Guest ann = rig.join(code, "Ann", signedIn(token));
        const auto startRace = [&] {
            QCOMPARE(ann.ask("start"), "ok");
            awaitThat([&] { return ann.at("view.game.phase") == "ready"; }, "the deal");
            rig.pass(3s);
        };
        startRace();
        const int face = ann.sync().at("view.game.question.description").toString().toInt();
        const Face asked = facesOf(12).faces[face];
        QCOMPARE(ann.play("{'action': 'guess', 'text': '" + asked.name + "'}"), "ok");
        QCOMPARE(ann.ask("stop"), "ok");
        const QString finished = ann.at("match.id").toString();
        startRace();

        const PackBundle faces = paintedFaces();
        const QString hash = faces.pack.media[asked.image];
        const QString crop = "/matches/" + ann.sync().at("match.id").toString() + "/pictures/"
                           + ann.at("view.game.question.ticket").toString();
        QCOMPARE(rig.call("GET", crop).status, 200);
        QVERIFY(!holders(rig, faces.files[hash]).isEmpty());

        const PackUse use = must(PackRepository(rig.database).useOf("faces").wait());
        QCOMPARE(std::pair(use.replays, use.rooms), std::pair(1, 1));
        QVERIFY(must(PackRepository(rig.database).remove("faces").wait()));
        QCOMPARE(holders(rig, faces.files[hash]), QStringList());
        QCOMPARE(holders(rig, asked.name.toUtf8()), QStringList());
        for (const QString &target : {crop, "/media/" + hash, "/matches/" + finished})
            QCOMPARE(rig.call("GET", target, {}, token).status, 404);

        const HttpReply kept = rig.call("GET", "/matches", {}, token);
        QCOMPARE(kept.at("matches.0.id"), finished);
        QVERIFY(kept.at("matches.0.score").toInt() >= 500);
        QCOMPARE(kept.at("matches.0.replayable"), false);

        QCOMPARE(ann.awaitBye(), "retry");
        Guest again(rig.port, code, ann.returning());
        QCOMPARE(again.sync().at("room.problem.code"), "no-pack");
        QVERIFY(!again.at("view").isObject());
    }

    void deletedAccountIsPutOutOfItsRoomsAndLeavesNoTrace_data()
    {
        QTest::addColumn<bool>("elsewhere");
        QTest::newRow("on the room's server") << false;
        QTest::newRow("on another server") << true;
    }

    void deletedAccountIsPutOutOfItsRoomsAndLeavesNoTrace()
    {
        QFETCH(bool, elsewhere);
        Rig rig;
        const auto other =
            elsewhere ? std::make_unique<Rig>(host::HostOptions(), rig.location) : nullptr;
        const QString token = rig.account("Wilhelmina");
        const QString code = rig.room("'game': 'tictactoe'");
        Guest leaver = rig.join(code, "Ann", signedIn(token));
        Guest ben = rig.join(code, "Ben", signedIn(rig.account("Ben")));
        for (const int cell : {0, 3, 1, 4, 2})
            QCOMPARE((cell < 3 ? leaver : ben).sync().play(QString("{'cell': %1}").arg(cell)),
                     "ok");
        leaver.ask("ready");
        ben.ask("ready");
        awaitThat([&] { return ben.at("view.number") == 0; }, "the rematch");
        QCOMPARE(leaver.say("I live in Larch Lane"), "ok");
        QCOMPARE(ben.say("Good game"), "ok");
        QVERIFY(!holders(rig, "Larch Lane").isEmpty());

        QCOMPARE(
            (other ? *other : rig)
                .call("POST", "/delete-account", "credentials[password]=Wilhelmina's+secret", token)
                .status,
            204);
        rig.pass(10s);
        QCOMPARE(leaver.awaitBye(), "retry");
        QCOMPARE(Guest(rig.port, code, leaver.returning()).at("bye.code"), "gone");
        QCOMPARE(rig.join(code, "Ann", signedIn(token)).at("bye.code"), "signed-out");

        Guest stayer(rig.port, code, "'token': '" + ben.at("welcome.token").toString() + '\'');
        QCOMPARE(stayer.sync().at("room.members").toArray().size(), 1);
        QCOMPARE(stayer.at("view.ending.winners"), QJsonArray{stayer.at("match.seat")});
        QVERIFY(stayer.chat().contains("Ben: Good game"));
        QVERIFY(!stayer.frames.join(' ').contains("Wilhelmina"));
        for (const char *trace : {"ilhelmina", "Larch Lane"})
            QCOMPARE(holders(rig, trace), QStringList());
    }

    void roomOfADeletedAccountIsNoLongerListed()
    {
        Rig rig;
        const QString token = rig.account("Ann");
        Guest ann = rig.join(rig.room("'game': 'rps', 'public': true"), "Ann", signedIn(token));
        QCOMPARE(rig.call("GET", "/rooms").at("rooms.0.owner"), "Ann");
        rig.call("POST", "/delete-account", "credentials[password]=Ann's+secret", token);
        QCOMPARE(rig.call("GET", "/rooms").at("rooms"), QJsonArray());
    }

    void partysChatIsNeverWrittenToTheDisk()
    {
        Rig rig({.kind = host::HostKind::Party});
        std::optional<QString> code;
        rig.server->openRoom({"rps"}).then(this, [&](const QString &opened) { code = opened; });
        awaitThat([&] { return code.has_value(); }, "the room");
        Guest ann = rig.join(*code, "Ann");
        Guest ben = rig.join(*code, "Ben");
        QCOMPARE(ann.say("I live in Larch Lane"), "ok");
        QVERIFY(ben.sync().chat().contains("Ann: I live in Larch Lane"));
        QCOMPARE(holders(rig, "Larch Lane"), QStringList());
    }
};

PARLOUR_TEST(ErasureTest)
#include "tst_erasure.moc"
