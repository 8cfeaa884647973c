#include "authoring/builtinpacks.h"
#include "authoring/packfile.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace parlour;
using namespace parlour::test;

class PackFileTest : public QObject
{
    Q_OBJECT

private slots:
    void builtInDecksHaveThirtySixDifferentCards()
    {
        int decks = 0;
        for (const PackBundle &bundle : must(readBuiltInPacks())) {
            if (bundle.pack.kind != PackKind::Deck)
                continue;
            QSet<QString> pictures;
            for (const Card &card : bundle.pack.cards)
                pictures.insert(bundle.pack.media[card.side.image]);
            QCOMPARE(pictures.size(), 36);
            ++decks;
        }
        QCOMPARE(decks, 5);
    }

    void mediaOutsideTheFolderAreNotRead()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("secret"), "secret");
        writeFile(folder.filePath("pack/media/own.png"), "own");
        QVERIFY(QFile::link(folder.filePath("secret"), folder.filePath("pack/media/link.png")));

        Pack pack = deckOf(0).pack;
        for (const QString &path :
             QStringList{"media/own.png", "../secret", "media/link.png", folder.filePath("secret")})
            pack.cards.append(Card{{"card", path}});
        writeFile(folder.filePath("pack/pack.json"), json::compact(writePack(pack)));

        const PackBundle bundle = must(readPackAt(folder.filePath("pack"))).bundle;
        QCOMPARE(bundle.pack.media.keys(), QStringList{"media/own.png"});
        for (const Card &card : bundle.pack.cards)
            QCOMPARE(must(bundle.bytesOf(card.side.image)),
                     card.side.image == "media/own.png" ? "own" : "");
    }
};

PARLOUR_TEST(PackFileTest)
#include "tst_packfile.moc"
