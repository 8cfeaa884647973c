#include "net/client/deckfetch.h"
#include "net/host/secrets.h"
#include "net/rig.h"
#include "storage/sharing.h"
#include "storage/venues.h"

#include <QSignalSpy>

using namespace parlour;
using namespace parlour::test;

class SharingTest : public QObject
{
    Q_OBJECT

    static PackBundle secret(PackKind kind)
    {
        PackBundle bundle = kind == PackKind::Deck  ? deckOf(8)
                          : kind == PackKind::Faces ? paintedFaces()
                                                    : PackBundle{exampleCampaign()};
        bundle.pack.id = "class-3b";
        bundle.pack.title = "Class 3b";
        return bundle;
    }

    static SharedPack add(Rig &rig, PackKind kind, const std::optional<Sharing> &sharing = {})
    {
        return must(SharingRepository(rig.database).add(secret(kind), sharing).wait());
    }

    static HttpReply makeRoom(const Rig &rig, const QString &game, const QString &pack,
                              const QString &more = {})
    {
        return rig.call("POST", "/rooms",
                        "{'room': {'game': '" + game + "', 'pack': '" + pack + '\'' + more + "}}");
    }

    static QString choose(Guest &owner, const QString &game, const QString &pack)
    {
        return owner.ask("choose", {{"choice", QJsonObject{{"game", game}, {"pack", pack}}}});
    }

    static QString addVenue(Rig &rig, const QString &name)
    {
        QString key = host::newVenueKey();
        must(VenueRepository(rig.database).save(name, host::hashOfVenueKey(key)).wait());
        return key;
    }

private slots:
    void newPackIsReachedOnlyThroughItsLink_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("game");
        QTest::newRow("deck") << int(PackKind::Deck) << "memory";
        QTest::newRow("faces") << int(PackKind::Faces) << "chin";
        QTest::newRow("story") << int(PackKind::Campaign) << "quest";
    }

    void newPackIsReachedOnlyThroughItsLink()
    {
        QFETCH(int, kind);
        QFETCH(QString, game);
        Rig rig;
        const SharedPack added = add(rig, PackKind(kind));

        for (const QString &list : QStringList{"/packs", "/decks", "/cards"})
            QVERIFY2(!rig.call("GET", list).body.contains("lass"), qPrintable(list));
        QCOMPARE(rig.call("GET", "/decks/" + added.pack.revision).status, 404);
        QCOMPARE(rig.call("GET", "/packs/class-3b").status, 404);
        QCOMPARE(rig.call("GET", "/cards?deck=class-3b").status, 404);
        QCOMPARE(makeRoom(rig, game, "class-3b").body,
                 makeRoom(rig, game, "class-3c").body.replace("3c", "3b"));
        QCOMPARE(makeRoom(rig, game, "class-3b").status, 400);
        Guest stranger = rig.join(rig.room("'game': 'rps'"), "Eve");
        QCOMPARE(choose(stranger, game, "class-3b"), "bad-choice");

        const HttpReply linked = rig.call("GET", "/packs/" + added.key);
        QCOMPARE(linked.at("pack.title"), "Class 3b");
        QCOMPARE(linked.at("games.0"), game);
        QCOMPARE(rig.call("GET", "/play/" + added.key).status, 200);
        QCOMPARE(makeRoom(rig, game, added.key).status, 201);
        QCOMPARE(choose(stranger, game, added.key), "ok");
    }

    void keyIsNeverPassedOnAndTheRoomKeepsThePack()
    {
        Rig rig;
        const QString key = add(rig, PackKind::Faces).key;
        const QString code = makeRoom(rig, "chin", key).at("room.code").toString();
        Guest ann = rig.join(code, "Ann");
        const Guest ben = rig.join(code, "Ben");
        awaitThat([&] { return ben.at("view").isObject(); }, "the deal");
        VERIFY_CONTAINS(ben.at("match.board").toString(), "class-3b");
        QCOMPARE(choose(ann, "rps", {}), "ok");
        QVERIFY(!QStringList(ann.frames + ben.frames).join(' ').contains(key));

        rig.restart();
        Guest again(rig.port, code, ann.returning());
        QCOMPARE(choose(again, "chin", "class-3b"), "ok");
    }

    void publicRoomNeverGetsAPrivatePack()
    {
        Rig rig;
        const QString key = add(rig, PackKind::Faces).key;
        VERIFY_CONTAINS(
            makeRoom(rig, "chin", key, ", 'public': true").at("error.message").toString(),
            "That pack is private");
        Guest owner = rig.join(rig.room("'game': 'rps', 'public': true"), "Ann");
        QCOMPARE(choose(owner, "chin", key), "bad-choice");
    }

    void newerCopyKeepsItsLinkAndSharingAnewEndsIt()
    {
        Rig rig;
        SharingRepository sharing(rig.database);
        const QString key = add(rig, PackKind::Deck).key;
        QCOMPARE(add(rig, PackKind::Deck).key, key);

        const QString next = must(sharing.share("class-3b", {}).wait()).key;
        QCOMPARE(rig.call("GET", "/packs/" + key).code(), "no-link");
        QCOMPARE(makeRoom(rig, "memory", key).status, 400);
        QCOMPARE(makeRoom(rig, "memory", next).status, 201);

        must(sharing.share("class-3b", {Audience::Public}).wait());
        QCOMPARE(add(rig, PackKind::Deck).sharing.audience, Audience::Public);
        QCOMPARE(rig.call("GET", "/cards?deck=class-3b").at("cards").toArray().size(), 8);
        QCOMPARE(add(rig, PackKind::Faces).sharing.audience, Audience::Private);
    }

    void roomGetsNoFurtherMatchWithAPackThatIsTakenFromIt_data()
    {
        QTest::addColumn<bool>("wasPublic");
        QTest::newRow("a public pack becomes private") << true;
        QTest::newRow("a private one gets a new link") << false;
    }

    void roomGetsNoFurtherMatchWithAPackThatIsTakenFromIt()
    {
        QFETCH(bool, wasPublic);
        Rig rig;
        const QString pack = wasPublic ? QString("faces") : add(rig, PackKind::Faces).key;
        const QString id = wasPublic ? pack : QString("class-3b");
        Guest ann = rig.join(
            makeRoom(rig, "chin", pack, ", 'options': {'race': true}").at("room.code").toString(),
            "Ann");
        QCOMPARE(ann.ask("start"), "ok");
        QCOMPARE(ann.ask("stop"), "ok");

        must(SharingRepository(rig.database).share(id, {}).wait());
        QCOMPARE(ann.ask("start"), "no-pack");
        QCOMPARE(choose(ann, "chin", id), "bad-choice");
    }

    void packForOneVenueGoesToNoOtherAndToNoRoom()
    {
        Rig rig;
        const QString museum = addVenue(rig, "Museum");
        const QString library = addVenue(rig, "Library");
        const QString whole = "/venue/packs/" + add(rig, PackKind::Faces).pack.revision;
        QCOMPARE(rig.call("GET", whole, {}, library).status, 200);

        QCOMPARE(add(rig, PackKind::Faces, Sharing{Audience::Venue, "Museum"}).key, "");
        QCOMPARE(rig.call("GET", whole, {}, museum).status, 200);
        QCOMPARE(rig.call("GET", whole, {}, library).status, 404);
        QVERIFY(!rig.call("GET", "/venue", {}, library).body.contains("class-3b"));
        QCOMPARE(makeRoom(rig, "chin", "class-3b").status, 400);

        must(VenueRepository(rig.database).remove("Museum").wait());
        QCOMPARE(rig.call("GET", whole, {}, library).status, 404);
        QCOMPARE(rig.call("GET", whole, {}, addVenue(rig, "Museum")).status, 404);
    }

    void devicesCopyOfADeckIsWhole()
    {
        Rig rig;
        PackBundle deck = paintedFaces();
        const QStringList pictures = deck.pack.media.keys();
        deck.pack = {.id = "deck",
                     .title = "Listen",
                     .credit = "By class 3b",
                     .cover = pictures[0],
                     .back = pictures[1],
                     .translations = {{"de", {{"Listen", "Hör zu"}}}},
                     .media = deck.pack.media};
        for (const QString &word : QStringList{"tap", "win"}) {
            const QString voice = "media/" + word + ".wav";
            deck.addMedia(voice, readFile(PARLOUR_SOURCE_DIR "/resources/sounds/" + word + ".wav"));
            deck.pack.cards.append({{"Listen", pictures[2], voice},
                                    CardSide{word, {}, voice},
                                    voice,
                                    "A fact",
                                    "Ann"});
        }
        must(PackRepository(rig.database).install(deck).wait());

        const QTemporaryDir folder;
        Database device(folder.path());
        PackRepository packs(device);
        client::HostClient host(QUrl("http://127.0.0.1:" + QString::number(rig.port)));
        client::DeckFetch fetching(host, packs, {});
        QSignalSpy finished(&fetching, &client::DeckFetch::finished);
        QVERIFY(finished.wait(60000));
        QCOMPARE(finished[0][0], "");

        Pack copy = *must(packs.current("deck@" + host.host().authority()).wait());
        copy.id = "deck";
        QCOMPARE(copy.revision(), deck.pack.revision());
        QCOMPARE(must(packs.missingMedia(copy.media.values()).wait()), QStringList());
    }
};

PARLOUR_TEST(SharingTest)
#include "tst_sharing.moc"
