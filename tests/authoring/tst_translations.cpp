#include "authoring/builtinpacks.h"
#include "authoring/checker.h"
#include "games/chin/view.h"
#include "packs/translation.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;

class PackTranslationsTest : public QObject
{
    Q_OBJECT

private slots:
    void builtInPacksAreWhollyTranslatedAndStaySound()
    {
        for (const PackBundle &bundle : must(readBuiltInPacks())) {
            const Pack &pack = bundle.pack;
            QStringList texts;
            reworded(pack, [&](const QString &text) { return texts.emplace_back(text); });
            texts.removeDuplicates();
            texts.sort();
            for (const QString &language : QStringList{"de", "es", "fr"}) {
                const QMap<QString, QString> table = pack.translations.value(language);
                QCOMPARE(table.keys(), texts);
                for (const QString &text : std::as_const(texts))
                    QVERIFY2(!table[text].isEmpty()
                                 && table[text].count("{name}") == text.count("{name}"),
                             qPrintable(text));

                const Findings findings =
                    checkWithoutMedia(translated(pack, language), quickExploration);
                QVERIFY2(findings.isEmpty(), qPrintable(findings.value(0).toString()));
            }
        }
    }

    void onlyTextsAreTranslatedAndWhatIsMissingStays()
    {
        Pack deck{.id = "cat", .title = "cat", .cards = {{{"cat", "cat"}}, {{"map"}}, {{"dog"}}}};
        deck.translations["de"] = {{"cat", "Katze"}, {"map", "Karte"}, {"dog", " "}};
        const Pack german = translated(deck, "de-AT");
        QCOMPARE(QStringList({german.id, german.title, german.cards[0].side.name,
                              german.cards[0].side.image, german.cards[2].side.name}),
                 QStringList({"cat", "Katze", "Katze", "cat", "dog"}));
        QCOMPARE(mediaUses(deck).size(), 1);
        QCOMPARE(must(readPack(writePack(deck))).translations, deck.translations);
        QCOMPARE(translated(deck, "fr").title, "cat");
    }

    void faceAnswersToItsNameInBothLanguages()
    {
        Pack pack = facesOf(1);
        pack.translations["es"] = {{pack.faces[0].name, "Juana de Arco"}};
        const PackPointer faces = share(pack);
        for (const QString &guess : {QString("juana de arco"), pack.faces[0].name}) {
            Setup setup = setupOf("chin", "{}");
            setup.language = "es";
            setup.packRevision = faces->revision();
            Playing<chin::View> game(Match::start(setup, faces));
            QCOMPARE(game.play(0, chin::Move{chin::Action::Guess, guess}), "");
            QCOMPARE(game.view().question->reveal.value().name, "Juana de Arco");
        }
    }
};

PARLOUR_TEST(PackTranslationsTest)
#include "tst_translations.moc"
