#include "games/chin/view.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class ChinTest : public QObject
{
    Q_OBJECT

    using Action = chin::Action;
    using Feedback = chin::Feedback;

    struct Quiz : Playing<chin::View>
    {
        explicit Quiz(const QString &options = "{}", int faces = 24, int players = 1)
            : Playing(Match::start(setupOf("chin", options, QStringList(players, "")),
                                   share(facesOf(faces))))
            , pack(facesOf(faces))
        {}

        chin::QuestionView question() const { return view().question.value(); }
        chin::ClassicView classic() const { return view().classic.value(); }
        Face face() const { return pack.faces[question().description.toInt()]; }

        QString act(Action action, const QString &text = {})
        {
            return play(view().duel.value_or(chin::DuelView()).turn, chin::Move{action, text});
        }
        QString guess(const QString &text) { return act(Action::Guess, text); }
        void miss() { QCOMPARE(guess("Nobody " + QString::number(match.log().size())), ""); }

        /// Names that many, and moves on from each if there is more to come.
        QStringList name(int count)
        {
            QStringList named;
            while (named.size() < count) {
                named.append(face().name);
                guess(face().name);
                act(Action::Next);
            }
            return named;
        }

        Pack pack;
    };

private slots:
    void twentyRightEarnTheSealAndNoFaceComesTwice()
    {
        Quiz quiz;
        for (int opener = 0; opener < 5; ++opener) {
            QCOMPARE(quiz.face().difficulty, 1);
            quiz.name(1);
        }
        QCOMPARE(quiz.act(Action::Finish), "not-now");
        QCOMPARE(quiz.name(15).removeDuplicates(), 0);
        QCOMPARE(quiz.view().phase, chin::Phase::Seal);

        quiz.act(Action::Finish);
        QCOMPARE(quiz.result().outcome, Outcome::Won);
        QCOMPARE(quiz.result().score, 20);
    }

    void goingOnKeepsTheWinAndItsTime()
    {
        for (const bool toTheEnd : {true, false}) {
            Quiz quiz;
            quiz.wait(7s);
            quiz.name(20);
            quiz.act(Action::Next);
            quiz.wait(1min);
            quiz.name(toTheEnd ? 4 : 1);
            while (!quiz.match.result())
                quiz.miss();

            QCOMPARE(quiz.classic().ending, toTheEnd ? chin::Ending::WholePack : chin::Ending::Out);
            QCOMPARE(quiz.result().outcome, Outcome::Won);
            QCOMPARE(quiz.result().score, toTheEnd ? 24 : 21);
            QCOMPARE(quiz.result().time, 7s);
        }
    }

    void fifthWrongGuessEndsTheGameAndShowsTheFace()
    {
        Quiz quiz;
        const QString name = quiz.face().name;
        for (int guess = 0; guess < 5; ++guess) {
            QVERIFY(!quiz.question().reveal);
            quiz.miss();
        }
        QCOMPARE(quiz.result().outcome, Outcome::Lost);
        QVERIFY(!quiz.result().time);
        QCOMPARE(quiz.question().reveal->name, name);
    }

    void emptyAndRepeatedGuessesAndTheFirstNearMissAreFree()
    {
        Quiz quiz;
        QCOMPARE(quiz.guess("  "), "empty");
        quiz.guess("No Body");
        QCOMPARE(quiz.guess("no-body"), "guessed");
        quiz.guess(quiz.face().name + 'x');
        QCOMPARE(quiz.question().feedback, Feedback::Spelling);
        QCOMPARE(quiz.classic().wrong, 1);

        quiz.guess(quiz.face().name + 'y');
        QCOMPARE(quiz.classic().wrong, 2);
        quiz.name(1);
        QCOMPARE(quiz.question().feedback, Feedback::None);
    }

    void forgivingAcceptsANearMiss()
    {
        Quiz quiz("{'forgiving': true}");
        quiz.guess(quiz.face().name + 'x');
        QCOMPARE(quiz.question().feedback, Feedback::Forgiven);
        QCOMPARE(quiz.classic().right, 1);
    }

    void playerCannotSendAVerdictButTheLoggedOneStands()
    {
        Quiz quiz;
        quiz.play(0, chin::Move{Action::Guess, "Nobody", {}, chin::Verdict::Right});
        QCOMPARE(quiz.classic().right, 0);

        QList<Entry> log = quiz.match.log();
        log[0].move["verdict"] = "right";
        const Match replayed = must(Match::replay(quiz.match.setup(), share(quiz.pack), log));
        QCOMPARE(replayed.game().view({}).value("classic")["right"].toInt(), 1);
    }

    void oneHintIsFreeAndEachWrongGuessUnlocksOneUpToThree()
    {
        Quiz quiz;
        for (int hints = 1; hints <= 3; ++hints) {
            QCOMPARE(quiz.act(Action::Hint), "");
            QCOMPARE(quiz.act(Action::Hint), "no-hint");
            QCOMPARE(quiz.question().hints, quiz.face().hints.first(hints));
            quiz.miss();
        }
        QCOMPARE(quiz.act(Action::Hint), "no-hint");
    }

    void passTakesBackOneWrongGuessAndTheFaceComesRoundAgain()
    {
        Quiz quiz("{}", 4);
        const QString passed = quiz.face().name;
        quiz.miss();
        quiz.miss();
        quiz.act(Action::Pass);
        QCOMPARE(quiz.classic().wrong, 1);
        quiz.act(Action::Pass);
        QCOMPARE(quiz.classic().wrong, 1);
        QCOMPARE(quiz.act(Action::Pass), "not-now");

        QCOMPARE(quiz.name(4)[2], passed);
        QCOMPARE(quiz.result().outcome, Outcome::Won);
    }

    void clueCostsAPassWidensTheCropAndGivesInitials()
    {
        Quiz quiz;
        const Game &game = quiz.match.game();
        const QString ticket = quiz.question().ticket;
        QVERIFY(!game.picture(ticket + "-wide") && !game.picture("1"));

        quiz.act(Action::Clue);
        QCOMPARE(quiz.act(Action::Clue), "not-now");
        QCOMPARE(quiz.classic().passes, 1);
        QCOMPARE(quiz.question().initials, "F. " + quiz.face().aliases[0].left(1) + '.');
        const QRectF wide = game.picture(quiz.question().ticket)->crop;
        QVERIFY(wide.contains(game.picture(ticket)->crop) && wide != game.picture(ticket)->crop);
    }

    void givingUpNeedsNoPassToBePossibleAndCostsOneGuess()
    {
        Quiz quiz;
        QCOMPARE(quiz.act(Action::GiveUp), "not-now");
        quiz.act(Action::Pass);
        quiz.act(Action::Pass);
        quiz.act(Action::GiveUp);
        QCOMPARE(quiz.classic().wrong, 1);
        QVERIFY(quiz.question().reveal);

        Quiz lastFace("{}", 2);
        lastFace.name(1);
        QCOMPARE(lastFace.act(Action::Pass), "not-now");
        lastFace.act(Action::GiveUp);
        QCOMPARE(lastFace.result().outcome, Outcome::Won);
    }

    void milestonesEachGiveAPass()
    {
        Quiz quiz;
        for (int right = 1; right <= 20; ++right) {
            quiz.name(1);
            QCOMPARE(quiz.classic().milestones, std::min(right / 5, 3));
            QCOMPARE(quiz.classic().passes, 2 + std::min(right / 5, 3));
        }
    }

    void clockStopsOnAWholeFace()
    {
        Quiz quiz;
        quiz.wait(3s);
        quiz.guess(quiz.face().name);
        quiz.wait(1h);
        quiz.act(Action::Next);
        QCOMPARE(quiz.view().stopwatch.read(quiz.now + 1s), 4s);
    }

    void multipleChoiceOffersFourNamesAndHasItsOwnBoard()
    {
        Quiz quiz("{'multipleChoice': true}");
        QStringList choices = quiz.question().choices;
        QCOMPARE(choices.removeDuplicates(), 0);
        QVERIFY(choices.size() == 4 && choices.removeOne(quiz.face().name));
        QCOMPARE(quiz.guess("Nobody"), "no-choice");
        quiz.guess(choices[0]);
        QCOMPARE(quiz.classic().wrong, 1);
        QCOMPARE(findGame("chin")->board(quiz.match.setup(), share(quiz.pack)).key,
                 "chin/choices/test-faces");
    }

    void duelCountsSecondsHintsAndUnansweredTurns()
    {
        Quiz quiz("{'rounds': 1}", 24, 3);
        quiz.wait(1h);
        QVERIFY(!quiz.view().question);
        QCOMPARE(quiz.play(1, chin::Move{Action::Next}), "not-your-turn");
        quiz.act(Action::Next);
        quiz.wait(4s);
        quiz.act(Action::Hint);
        quiz.miss();
        quiz.name(1);

        quiz.act(Action::Next);
        quiz.act(Action::Hint);
        quiz.wait(50s - 1ms);
        QCOMPARE(quiz.act(Action::Hint), "no-hint");
        QVERIFY(!quiz.question().reveal);
        quiz.wait(1ms);
        QCOMPARE(quiz.question().feedback, Feedback::TimeUp);
        quiz.act(Action::Next);

        quiz.act(Action::Next);
        quiz.wait(13s);
        quiz.name(1);
        QCOMPARE(quiz.view().duel->totals, QList<Millis>({14s, 120s, 13s}));
        QCOMPARE(quiz.result(0).outcome, Outcome::Lost);
        QCOMPARE(quiz.result(2).outcome, Outcome::Won);
    }

    void duelRoundsShareADifficultyForAsLongAsThePackAllows()
    {
        Quiz quiz("{'rounds': 10}", 24, 3);
        QCOMPARE(quiz.view().duel->rounds, 6);

        QList<int> difficulties;
        QStringList names;
        while (!quiz.match.result()) {
            quiz.act(Action::Next);
            difficulties.append(quiz.face().difficulty);
            names += quiz.name(1);
        }
        QCOMPARE(difficulties, QList<int>(6, 1) + QList<int>(6, 2) + QList<int>(6, 3));
        QCOMPARE(names.removeDuplicates(), 0);
        VERIFY_CONTAINS(errorOf(Match::start(setupOf("chin", "{}", {"", ""}), share(facesOf(3)))),
                        "2 faces");
    }
};

PARLOUR_TEST(ChinTest)
#include "tst_chin.moc"
