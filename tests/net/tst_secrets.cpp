#include "net/rig.h"

#include <QImage>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class SecretsTest : public QObject
{
    Q_OBJECT

    /// Ann and Ben play, and Cy watches. All three are signed in.
    struct Watched
    {
        explicit Watched(const QString &fields)
            : code(rig.room(fields))
        {
            awaitThat([this] { return cy.at("view").isObject(); }, "the deal");
        }

        /// Every frame that Ann's opponent and the spectator have been sent.
        QStringList overheard() { return ben.sync().frames + cy.sync().frames; }

        void checkNothingPrivate()
        {
            const Setup setup = recordIn<Setup>(rig.query("SELECT setup FROM matches"));
            QCOMPARE(setup.seed.size(), 64);
            const QStringList secrets{
                setup.seed,
                "seed",
                "@",
                "example.org",
                annsToken,
                ann.at("welcome.token").toString(),
                hashOf(ann.at("welcome.token").toString().toUtf8()),
                rig.query("SELECT profile_id FROM accounts ORDER BY id").toString()};
            for (const QString &secret : secrets)
                QCOMPARE(overheard().filter(secret), QStringList());
        }

        Rig rig;
        const QString code;
        const QString annsToken = rig.account("Ann");
        const QString bensToken = rig.account("Ben");
        Guest ann = rig.join(code, "", "'account': '" + annsToken + '\'');
        Guest ben = rig.join(code, "", "'account': '" + bensToken + '\'');
        Guest cy = rig.join(code, "", "'account': '" + rig.account("Cy") + '\'');
    };

private slots:
    void throwStaysHiddenUntilBothAreIn()
    {
        // Two rooms that differ only in the throw must send the others the same.
        const auto seenAfter = [](const QString &hand) {
            Watched room("'game': 'rps'");
            room.ann.play("{'hand': '" + hand + "'}");
            room.ben.play("{'hand': 'rock'}");
            QStringList seen = room.overheard().filter("\"view\"");

            room.rig.pass(2s);
            seen.append(room.cy.sync().at("view.game.rounds.0.first").toString());
            room.checkNothingPrivate();
            return seen;
        };
        QStringList paper = seenAfter("paper");
        QStringList scissors = seenAfter("scissors");
        QCOMPARE(paper.takeLast(), "paper");
        QCOMPARE(scissors.takeLast(), "scissors");
        QCOMPARE(paper.size(), 6);
        QCOMPARE(paper, scissors);
    }

    void onlyCardsThatHaveBeenTurnedAreNamed()
    {
        Watched room("'game': 'memory', 'pack': 'deck', 'options': {'mode': 'versus', 'rows': 4, "
                     "'columns': 4}");
        QCOMPARE(room.overheard().filter("item-").size(), 0);
        QCOMPARE(room.ann.play("{'cell': 0}"), "ok");
        QCOMPARE(room.ann.play("{'cell': 1}"), "ok");
        const QStringList turned{room.ann.at("view.game.cells.0.face.name").toString(),
                                 room.ann.at("view.game.cells.1.face.name").toString()};
        room.rig.pass(2s);

        for (const Card &card : deckOf(12).pack.cards)
            QCOMPARE(!room.overheard().filter(card.side.name).isEmpty(),
                     turned.contains(card.side.name));
        for (const QJsonObject &message : room.ben.messages + room.cy.messages) {
            for (const QJsonValue cell : message["game"]["cells"].toArray())
                QVERIFY(cell["state"] != "down" || cell.toObject().size() == 1);
            QVERIFY(std::ranges::is_sorted(message["game"]["pictures"].toVariant().toStringList()));
        }
        room.checkNothingPrivate();
    }

    void noAnswerAndNoMoreOfAFaceThanItsCropCanBeHad()
    {
        Watched room("'game': 'chin', 'pack': 'faces'");
        const QString pictures = "/matches/" + room.ben.at("match.id").toString() + "/pictures/";
        QCOMPARE(room.rig.call("GET", pictures + '0').status, 404);
        QCOMPARE(room.ann.play("{'action': 'next'}"), "ok");
        QCOMPARE(room.ann.play("{'action': 'guess', 'text': 'Nobody', 'verdict': 'right'}"), "ok");
        QCOMPARE(room.ann.at("view.game.phase"), "asking");

        const HttpReply chin = room.rig.call("GET", pictures + "0?x=0&y=0&width=1&height=1");
        const QImage crop = QImage::fromData(chin.body);
        QVERIFY(!crop.isNull() && crop.textKeys().isEmpty());
        for (int at = 0; at < crop.width() * crop.height(); ++at)
            QVERIFY(qRed(crop.pixel(at % crop.width(), at / crop.width())) == 0);
        for (const QString &ticket : QStringList{"0-wide", "1", "00", "-1"})
            QCOMPARE(room.rig.call("GET", pictures + ticket).status, 404);

        QString everything = room.overheard().join('\n')
                           + QString::fromLatin1(chin.headers.values().join() + chin.body);
        for (const QString &target : QStringList{"/packs", "/decks", "/cards", "/cards?deck=faces",
                                                 "/rooms", "/matches", pictures.section('/', 0, 2)})
            everything += QString::fromUtf8(room.rig.call("GET", target, {}, room.bensToken).body);
        const Pack pack = paintedFaces().pack;
        for (const Face &face : pack.faces) {
            for (const QString &secret :
                 face.names() + face.hints + QStringList{face.image, pack.media[face.image]})
                QVERIFY2(!everything.contains(secret), qPrintable(secret));
        }

        room.ann.play("{'action': 'giveUp'}");
        const QString whole = room.cy.sync().at("view.game.question.reveal.picture").toString();
        QCOMPARE(QImage::fromData(room.rig.call("GET", "/media/" + whole).body).pixelColor(0, 0),
                 QColor(Qt::red));
        room.checkNothingPrivate();
    }

    void replayOfAForfeitDoesNotGiveTheFaceAway()
    {
        Watched room("'game': 'chin', 'pack': 'faces'");
        room.ann.play("{'action': 'next'}");
        room.ann.ask("stand");
        const HttpReply replay = room.rig.call(
            "GET", "/matches/" + room.ann.at("match.id").toString(), {}, room.annsToken);
        QCOMPARE(replay.status, 200);
        for (const QString &hash : paintedFaces().pack.media)
            QVERIFY(!replay.body.contains(hash.toLatin1()));
    }
};

PARLOUR_TEST(SecretsTest)
#include "tst_secrets.moc"
