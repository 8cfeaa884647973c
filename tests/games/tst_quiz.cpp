#include "games/quiz/practice.h"
#include "games/quiz/view.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class QuizTest : public QObject
{
    Q_OBJECT

    struct Quiz : Playing<quiz::View>
    {
        explicit Quiz(const QString &options, int seats = 1, const Pack &pack = exampleQuiz(),
                      const QString &seed = "seed")
            : Playing(Match::start(setupOf("quiz", options, QStringList(seats), seed), share(pack)))
        {
            if (view().phase == quiz::Phase::Ready)
                wait(3s);
        }

        /// Choices are named, with | between them.
        QString answer(const QString &given, Seat seat = 0)
        {
            const QStringList choices = view().question->choices;
            quiz::Move move{.text = given};
            for (const QString &choice : choices.isEmpty() ? choices : given.split('|'))
                move.picks.append(int(choices.indexOf(choice)));
            return play(seat, move);
        }

        /// "right", "wrong", or the code of the refusal.
        QString verdictOn(const QString &given)
        {
            const QString refusal = answer(given);
            return !refusal.isEmpty()      ? refusal
                 : view(0).own->gained > 0 ? QString("right")
                                           : QString("wrong");
        }

        void next() { play(0, quiz::Move{quiz::Action::Next}); }
    };

    /// From "FRONT=BACK".
    static Pack wordsOf(const QStringList &pairs)
    {
        Pack pack{.id = "words"};
        for (const QString &pair : pairs)
            pack.cards.append(
                {.side = {pair.section('=', 0, 0)}, .match = CardSide{pair.section('=', 1)}});
        return pack;
    }

private slots:
    void eachKindIsMarked_data()
    {
        QTest::addColumn<int>("item");
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("verdict");
        const QList<std::tuple<int, QString, QString>> rows{{0, "Whale", "right"},
                                                            {0, "Shark", "wrong"},
                                                            {0, "Whale|Shark", "no-answer"},
                                                            {0, "Dog", "no-answer"},
                                                            {1, "Seven|Two", "right"},
                                                            {1, "Two", "wrong"},
                                                            {1, "Two|Seven|Ten", "wrong"},
                                                            {1, "Two|Two", "no-answer"},
                                                            {2, "false", "right"},
                                                            {2, "true", "wrong"},
                                                            {3, " lima ", "right"},
                                                            {3, "ciudad de los reyes", "right"},
                                                            {3, "Limma", "wrong"},
                                                            {3, " ", "no-answer"},
                                                            {4, "1609", "right"},
                                                            {4, "1,600 m", "right"},
                                                            {4, "1619.344", "right"},
                                                            {4, "1620", "wrong"},
                                                            {4, "-1609", "wrong"},
                                                            {4, "lots", "no-number"},
                                                            {4, "1600 or 1700", "no-number"},
                                                            {5, "Venus|Earth|Mars", "right"},
                                                            {5, "Mars|Earth|Venus", "wrong"},
                                                            {5, "Venus|Earth", "no-answer"},
                                                            {6, "75", "right"},
                                                            {6, "1079", "wrong"}};
        for (const auto &[item, given, verdict] : rows)
            QTest::addRow("%d %s", item, qPrintable(given)) << item << given << verdict;
    }

    void eachKindIsMarked()
    {
        QFETCH(int, item);
        QFETCH(QString, given);
        QTEST(Quiz(QString("{'mode': 'solo', 'items': [%1]}").arg(item)).verdictOn(given),
              "verdict");
    }

    void typedWordsAreMarked_data()
    {
        QTest::addColumn<int>("item");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("verdict");
        const QList<std::tuple<int, QString, QString, QString>> rows{
            {0, "speed", "ÉCOLE", "right"},
            {0, "speed", "ecole", "right"},
            {0, "speed", "écolle", "wrong"},
            {0, "accents", "ecole", "wrong"},
            {0, "accents", "e\u0301cole", "right"},
            {0, "forgiving", "écolle", "right"},
            {1, "speed", "où", "right"},
            {1, "speed", "ou", "wrong"},
            {1, "forgiving", "ou", "wrong"},
            {2, "speed", "où", "wrong"},
            {3, "speed", "gros", "right"},
            {3, "speed", "grand", "right"},
            {4, "speed", "auto", "right"},
            {4, "speed", "école", "wrong"}};
        for (const auto &[item, option, given, verdict] : rows)
            QTest::addRow("%d %s %s", item, qPrintable(option), given.toUtf8().constData())
                << item << option << given << verdict;
    }

    void typedWordsAreMarked()
    {
        QFETCH(int, item);
        QFETCH(QString, option);
        QFETCH(QString, given);
        Quiz game(QString("{'mode': 'solo', 'typed': true, 'items': [%1], '%2': true}")
                      .arg(item)
                      .arg(option),
                  1,
                  wordsOf({"school=école", "where=où", "or=ou", "big=grand / gros", "car=voiture",
                           "car=auto"}));
        QTEST(game.verdictOn(given), "verdict");
    }

    void aPlayerCannotMarkTheirOwnAnswer()
    {
        Quiz game("{'mode': 'solo', 'items': [3]}");
        game.play(0, quiz::Move{.text = "Quito", .right = true});
        QCOMPARE(game.view(0).own->points, 0);
    }

    void theNearestNumbersWinInARoom()
    {
        Quiz game("{'items': [6], 'speed': false}", 4);
        const QStringList numbers{"179", "-21", "500", "80000"};
        for (const Seat seat : indexes(4))
            QCOMPARE(game.answer(numbers[seat], seat), "");
        QCOMPARE(game.view().reveal->knew, 2);
        QCOMPARE(game.view(1).own->points, game.view(0).own->points);
        QCOMPARE(game.view(2).own->points, 0);
    }

    void theRevealCountsEachChoiceAndHasTheTopFive()
    {
        Quiz game("{}", 8);
        for (const Seat seat : indexes(8)) {
            QVERIFY(!game.view(0).reveal);
            game.wait(1s);
            game.answer(seat == 0 ? QString("Newt") : QString("Whale"), seat);
        }
        const quiz::View view = game.view();
        QCOMPARE(view.reveal->counts[view.question->choices.indexOf("Whale")], 7);
        QCOMPARE(view.reveal->counts[view.question->choices.indexOf("Newt")], 1);
        QCOMPARE(view.top.size(), 5);
        QCOMPARE(view.top.first().seat, 1);
        QCOMPARE(view.top.first().points, 950);
        QCOMPARE(game.view(0).own->place, 8);
    }

    void aQuestionHasItsOwnTimeUnlessTheClockIsOff()
    {
        QCOMPARE(Quiz("{'items': [0], 'seconds': 10}").view().length, 10s);
        QCOMPARE(Quiz("{'items': [3], 'seconds': 10}").view().length, 40s);
        Quiz untimed("{'items': [3], 'untimed': true}");
        untimed.wait(60min);
        QCOMPARE(untimed.verdictOn("Lima"), "right");
    }

    void choicesAreShuffledUnlessTheAuthorSaysNot()
    {
        Pack fixed = exampleQuiz();
        fixed.questions[0].setChoices({"Cat", "Dog", "Both"}, {2}, true);
        QSet<qsizetype> places;
        for (const int seed : indexes(30)) {
            places.insert(Quiz("{}", 1, exampleQuiz(), QString::number(seed))
                              .view()
                              .question->choices.indexOf("Whale"));
            QCOMPARE(Quiz("{}", 1, fixed, QString::number(seed)).view().question->choices.join(' '),
                     "Cat Dog Both");
        }
        QCOMPARE(places.size(), 4);
    }

    void decoysAreOfALikeKindAndNeverAlsoRight()
    {
        const Pack pack = wordsOf({"car=voiture", "car=auto", "dog=chien", "cat=chat",
                                   "tomcat=Chat", "cow=vache", "ten=10", "two=2"});
        for (const int seed : indexes(30)) {
            const auto choicesFor = [&](int item) {
                QStringList choices =
                    Quiz(QString("{'items': [%1]}").arg(item), 1, pack, QString::number(seed))
                        .view()
                        .question->choices;
                choices.sort(Qt::CaseInsensitive);
                return choices.join(' ').toLower();
            };
            QCOMPARE(choicesFor(0), "chat chien vache voiture");
            QCOMPARE(choicesFor(6), "10 2");
        }
    }

    void picturesComeByTicketsThatGiveNothingAway()
    {
        const Pack deck = deckOf(6).pack;
        Quiz game("{'ask': 'backward', 'items': [2, 3]}", 1, deck);
        const quiz::QuestionView question = *game.view().question;
        QCOMPARE(question.text, deck.cards[2].side.name);
        QCOMPARE(question.pictures.size(), 4);
        QVERIFY(!game.match.game().picture("1-1"));
        const QByteArray sent = json::compact(game.match.game().view(0));
        for (const QString &hash : deck.media)
            QVERIFY(!sent.contains(hash.toLatin1()));

        game.answer("1");
        const QString ticket = question.pictures[game.view().reveal->right.first()].ticket;
        QCOMPARE(game.match.game().picture(ticket)->hash, deck.media[deck.cards[2].side.image]);
    }

    void facesAreNamedFromTheWholePicture()
    {
        const Pack faces = facesOf(8);
        Quiz game("{'mode': 'solo', 'items': [5]}", 1, faces);
        QCOMPARE(game.match.game().picture(game.view().question->image.ticket)->crop,
                 QRectF(0, 0, 1, 1));
        QCOMPARE(game.verdictOn(faces.faces[5].name), "right");
    }

    void whatIsMissedInPracticeComesBackUntilItIsKnown()
    {
        Quiz game("{'mode': 'practice', 'typed': true, 'items': [0, 1, 2, 3, 4]}", 1,
                  wordsOf({"a=aa", "b=bb", "c=cc", "d=dd", "e=ee"}));
        QString asked;
        while (!game.match.result()) {
            QVERIFY(!game.view().length);
            const QString word = game.view().question->text;
            asked += word;
            game.answer(word == "a" && asked.count('a') < 3 ? QString("no") : word + word);
            game.next();
        }
        QCOMPARE(asked, "abcdaea");
        QCOMPARE(game.view(0).own->knew, 4);
        QCOMPARE(game.view(0).own->asked, 5);
    }

    void practiceStartsWithWhatWasMissed()
    {
        Rng rng("practice", "test");
        const QHash<int, bool> known{{0, true}, {1, true}, {5, false}};
        QCOMPARE(quiz::itemsToPractise(indexes(7), known, 2, rng), QList({5, 2}));
        QVERIFY(known.value(quiz::itemsToPractise(indexes(7), known, 6, rng).last()));
    }

    void memoryTakesFacesAndTheShortQuestionsOfAQuiz()
    {
        const auto pairsFrom = [](const Pack &pack) {
            return must(
                       Match::start(setupOf("memory", "{'rows': 8, 'columns': 8, 'fitDeck': true}"),
                                    share(pack)))
                       .game()
                       .view(0)["cells"]
                       .toArray()
                       .size()
                 / 2;
        };
        QCOMPARE(pairsFrom(facesOf(6)), 6);
        QCOMPARE(pairsFrom(exampleQuiz()), 4);
    }
};

PARLOUR_TEST(QuizTest)
#include "tst_quiz.moc"
