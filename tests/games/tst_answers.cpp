#include "games/chin/view.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;

class AnswersTest : public QObject
{
    Q_OBJECT

    static void row(const char *name, const char *guess, const char *verdict)
    {
        QTest::addRow("%s as %s", name, guess)
            << QString::fromUtf8(name) << QString::fromUtf8(guess) << QString::fromUtf8(verdict);
    }

    static void addWaysToWriteOneName()
    {
        row("Frida Kahlo", "  fRIDA   kahlo ", "right");
        row("Frida Kahlo", "fridakahlo", "right");
        row("Jean-Paul Sartre", "jean paul sartre", "right");
        row("Jean Paul Sartre", "Jean–Paul Sartre", "right");
        row("J. S. Bach", "js bach", "right");
        row("Martin Luther King, Jr.", "martin luther king jr", "right");
        row("Georgia O’Keeffe", "Georgia O'Keeffe", "right");
        row("Georgia O'Keeffe", "Georgia O´Keeffe", "right");
        row("Liliʻuokalani", "Liliuokalani", "right");
        row("Salvador Dalí", "salvador dali", "right");
        row("Salvador Dali", "Salvador Dali\u0301", "right");
        row("Lech Wałęsa", "lech walesa", "right");
        row("Søren Strauß", "SOREN STRAUSS", "right");
        row("İsmet", "ısmet", "right");
        row("Hồ Chí Minh", "ho chi minh", "right");
        row("Σωκράτης", "ΣΩΚΡΑΤΗΣ", "right");
        row("Bach", "Ｂａｃｈ", "right");
        row("ガンジー", "ｶﾞﾝｼﾞｰ", "right");
        row("Толстой", "ТОЛСТОЙ", "right");
        row("Толстой", "Толстои", "near");
        row("Пётр", "Петр", "right");
        row("¡Hola!", "hola", "right");
        row("Que tal", "¿Qué tal?", "right");
        row("Dwayne “The Rock” Johnson", "dwayne (the rock) johnson", "right");
        row("?", "?", "right");
        row("C#", "C", "wrong");
        row("ネコ", "ねこ", "right");
        row("がんじー", "ガンジー", "right");
        row("أحمد شوقي", "احمد شوقى", "right");
        row("أحمد شوقي", "أَحْمَد شَوْقِي", "right");
        row("فاطمة", "فاطـــمه", "right");
        row("דָּוִד בֶּן־גּוּרִיּוֹן", "דוד בן גוריון", "right");
    }

    static void addShortWordsAndSyllables()
    {
        row("ネコ", "ネギ", "wrong");
        row("ガンジー", "カンジー", "unclear");
        row("アインシュタイン", "アインシュタイソ", "unclear");
        row("ガンジー", "カンシー", "wrong");
        row("레오나르도", "레오나르두", "unclear");
        row("毛泽东", "毛泽民", "unclear");
        row("कमला", "कमल", "unclear");
        row("गांधी", "गध", "wrong");
        row("禹", "舜", "wrong");
        row("Iran", "Iraq", "unclear");
        row("Dan", "Jan", "unclear");
        row("Dan Brown", "Jan Brown", "unclear");
        row("Dan Brown", "Dana Brown", "unclear");
        row("Dan Brown", "danabrown", "unclear");
        row("Ann Nolan", "An Nolan", "unclear");
        row("Dan Brown", "Dan Browne", "near");
        row("Albert Einstein", "Albert Einstien", "near");
        row("Albert Einstein", "alberteinstien", "near");
        row("Albert Einstein", "Albret Einstien", "near");
        row("Marie Curie", "Mira Curie", "unclear");
    }

    static void addNumbers()
    {
        row("Henry VIII", "Henry VII", "wrong");
        row("Henry VII", "henryviii", "wrong");
        row("Henry V", "henry iv", "wrong");
        row("Henry V", "henryiv", "wrong");
        row("Henry VIII", "Henry", "wrong");
        row("Elizabeth", "Elizabeth I", "wrong");
        row("Henry VIII", "Henri VIII", "near");
        row("Henry VIII", "henri 8", "near");
        row("Henry VIII", "henryviii", "right");
        row("Henry VIII", "Henry Ⅷ", "right");
        row("Louis XIV", "Louis XVI", "wrong");
        row("Louis XVIII", "Louis XVII", "wrong");
        row("Louis XIV", "louis 14", "right");
        row("Louis 14", "louisxiv", "right");
        row("Xi Jinping", "xi jinpnig", "near");
        row("J. C. Leyendecker", "jc leyendeker", "near");
        row("Leonardo DiCaprio", "leonardo di caprio", "right");
        row("Apollo 11", "Apollo 13", "wrong");
        row("Apollo 11", "Apollo 1", "wrong");
        row("Apollo 11", "Apollo 1 1", "wrong");
        row("Apollo 11", "apollo-11", "right");
        row("Apollo 11", "Apolo 11", "near");
        row("1066", "1067", "wrong");
        row("1066", "1.066", "wrong");
        row("1066", "MLXVI", "right");
        row("1066", "١٠٦٦", "right");
        row("123456789", "123456798", "wrong");
        row("1914–1918", "1914 - 1918", "right");
        row("-7", "7", "wrong");
        row("7", "-7", "wrong");
        row("-7", "−7", "right");
        row("-7", "- 7", "right");
        row("-7", "VII", "wrong");
        row("2.5", "25", "wrong");
        row("25", "2.5", "wrong");
        row("2.5", "2 5", "wrong");
        row("2.5", "2,5", "right");
        row("2.5", "2.50", "right");
        row("0.5", ".5", "right");
        row("5", ".5", "wrong");
        row("No. 5", "no.5", "right");
        row("3.142", "3142", "wrong");
        row("3.142", "3,142", "right");
        row("8,848", "8848", "right");
        row("1000", "1.000", "right");
        row("1", "1.000", "wrong");
        row("1,234,567.5", "1 234 567,5", "right");
        row("14.7.1789", "14 7 1789", "right");
        row("1/2", "12", "wrong");
        row("1 1/2", "1½", "right");
        row("102", "10²", "wrong");
    }

    static void addSlips()
    {
        row("Gandhi", "Gandi", "near");
        row("Gandhi", "Gandhii", "near");
        row("Gandhi", "Gendhi", "near");
        row("Gandhi", "Gnadhi", "near");
        row("Gandhi", "ghandi", "unclear");
        row("Einstein", "Ainstain", "unclear");
        row("Beethoven", "Bethovan", "near");
        row("Beethoven", "Bathovan", "unclear");
        row("Beethoven", "Brahms", "wrong");
        row("Beethoven", " .-' ", "empty");
        row("Mozart", "Wolfie", "right");
        row("Mozart", "Wolfi", "near");
        row("Monet", "Munet", "unclear");
        row("Monet", "Manet", "wrong");
        row("Monet", "Monat", "near");
    }

private slots:
    void guessIsJudged_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("guess");
        QTest::addColumn<QString>("verdict");

        addWaysToWriteOneName();
        addShortWordsAndSyllables();
        addNumbers();
        addSlips();
    }

    void guessIsJudged()
    {
        QFETCH(QString, name);
        QFETCH(QString, guess);
        const Face face{name, {"Wolfie"}};
        QTEST(json::nameOf(chin::judgeGuess(guess, face, {face, Face{"Manet"}})), "verdict");
    }

    void languageDecidesBetweenThousandsAndAFraction()
    {
        const auto verdict = [](const QString &name, const QString &guess) {
            return chin::judgeGuess(guess, {name}, {}, "de");
        };
        QCOMPARE(verdict("8.848", "8848"), chin::Verdict::Right);
        QCOMPARE(verdict("3,142", "3142"), chin::Verdict::Wrong);
    }

    void noChangeToANumberEverScores()
    {
        Rng rng("numbers", "test");
        for (int trial = 0; trial < 500; ++trial) {
            const QString number = QString::number(rng.between(1, 99999));
            QString changed = number;
            const QString sign = rng.pick(QStringList{"", "1", "7", ".", "x"});
            changed.replace(rng.below(number.size()), rng.below(2), sign);
            if (changed == number || changed.endsWith('.') || changed.endsWith('0')
                || changed == "x")
                continue;
            const auto verdict =
                chin::judgeGuess("Expedition " + changed, {"Expedition " + number}, {});
            QVERIFY2(verdict == chin::Verdict::Wrong, qPrintable(changed + " for " + number));
        }
    }

    void faceAnswersToItsNameInEveryLanguageOfItsPack()
    {
        Pack pack = facesOf(1);
        pack.faces[0].name = "Joan of Arc";
        pack.translations = {{"fr", {{"Joan of Arc", "Jeanne d’Arc"}}},
                             {"es", {{"Joan of Arc", "Juana de Arco"}}}};
        for (const QString &language : QStringList{"en", "fr", "de"}) {
            for (const QString &name :
                 QStringList{"Joan of Arc", "Jeanne d'Arc", "Juana de Arco"}) {
                Setup setup = setupOf("chin", "{}");
                setup.language = language;
                Playing<chin::View> game(Match::start(setup, share(pack)));
                game.play(0, chin::Move{.text = name});
                QCOMPARE(game.view().classic->right, 1);
            }
        }
    }

    void guessThatIsOnlyCloseIsToldToTryAgainAndNeverScores()
    {
        Pack pack = facesOf(1);
        pack.faces[0].name = "Gandhi";
        Playing<chin::View> classic(
            Match::start(setupOf("chin", "{'forgiving': true}"), share(pack)));
        classic.play(0, chin::Move{.text = "ghandi"});
        QCOMPARE(classic.view().question->feedback, chin::Feedback::Spelling);
        QCOMPARE(classic.view().classic->wrong, 0);

        Playing<chin::View> race(
            Match::start(setupOf("chin", "{'race': true}", {"", ""}), share(pack)));
        race.wait(std::chrono::seconds(3));
        race.play(0, chin::Move{.text = "ghandi"});
        race.play(1, chin::Move{.text = "gandi"});
        QCOMPARE(race.result(0).score, 0);
        QCOMPARE(race.result(1).score, 1000);
    }
};

PARLOUR_TEST(AnswersTest)
#include "tst_answers.moc"
