// What a Whose Chin? player chooses, sends and sees, in Classic and in How fast?.
#pragma once

#include "games/chin/answers.h"
#include "games/game.h"

namespace parlour::chin {

struct Options
{
    /// A near miss counts as right.
    bool forgiving = false;
    /// Classic only.
    bool multipleChoice = false;
    /// How fast? only, which is what two or more seats play.
    int rounds = 3;
    /// In How fast?, a turn lasts for as long as it takes.
    bool untimed = false;

    static void fields(auto &self, auto &&field)
    {
        field("forgiving", self.forgiving);
        field("multipleChoice", self.multipleChoice);
        field("rounds", self.rounds);
        field("untimed", self.untimed);
    }
};

enum class Action {
    Guess,
    Hint,
    Pass,
    Clue,
    GiveUp,
    /// Goes on from a whole face, from the seal, or from "ready".
    Next,
    /// Ends a Classic game that has been won.
    Finish,
};

constexpr auto jsonNames(Action)
{
    return std::array{"guess", "hint", "pass", "clue", "giveUp", "next", "finish"};
}

struct Move
{
    static constexpr int longestGuess = 200;

    Action action = Action::Guess;
    QString text;
    // The referee fills these in, whatever a player sends.
    std::optional<Verdict> verdict;
    QString spelling;

    static void fields(auto &self, auto &&field)
    {
        field("action", self.action, json::Required);
        field("text", self.text);
        field("verdict", self.verdict);
        field("spelling", self.spelling);
    }
};

enum class Phase { Ready, Asking, Revealed, Seal };

constexpr auto jsonNames(Phase)
{
    return std::array{"ready", "asking", "revealed", "seal"};
}

/// What the last guess, or the lack of one, came to.
enum class Feedback { None, Right, Forgiven, Spelling, SpellingAgain, Wrong, GaveUp, TimeUp };

constexpr auto jsonNames(Feedback)
{
    return std::array{"none",          "right", "forgiven", "spelling",
                      "spellingAgain", "wrong", "gaveUp",   "timeUp"};
}

struct Reveal
{
    QString name;
    QString about;
    /// The whole picture's media hash, and the part of it that was on show.
    QString picture;
    Crop crop;
    QString credit;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("about", self.about);
        field("picture", self.picture);
        field("crop", self.crop);
        field("credit", self.credit);
    }
};

struct QuestionView
{
    /// For Game::picture().
    QString ticket;
    QString description;
    QStringList hints;
    /// How many more may be taken now.
    int hintsOnOffer = 0;
    /// Set once a clue has been taken.
    QString initials;
    QStringList choices;
    QStringList wrongGuesses;
    Feedback feedback = Feedback::None;
    std::optional<Reveal> reveal;

    static void fields(auto &self, auto &&field)
    {
        field("ticket", self.ticket);
        field("description", self.description);
        field("hints", self.hints);
        field("hintsOnOffer", self.hintsOnOffer);
        field("initials", self.initials);
        field("choices", self.choices);
        field("wrongGuesses", self.wrongGuesses);
        field("feedback", self.feedback);
        field("reveal", self.reveal);
    }
};

enum class Ending { None, Won, WholePack, Out };

constexpr auto jsonNames(Ending)
{
    return std::array{"none", "won", "wholePack", "out"};
}

struct ClassicView
{
    static constexpr int rightToWin = 20;
    static constexpr int wrongToLose = 5;
    static constexpr int milestoneEvery = 5;

    int right = 0;
    int target = rightToWin;
    int wrong = 0;
    int passes = 0;
    bool canPass = false;
    bool canTakeClue = false;
    /// How many have been reached, from 0 to 3.
    int milestones = 0;
    bool won = false;
    Ending ending = Ending::None;

    static void fields(auto &self, auto &&field)
    {
        field("right", self.right);
        field("target", self.target);
        field("wrong", self.wrong);
        field("passes", self.passes);
        field("canPass", self.canPass);
        field("canTakeClue", self.canTakeClue);
        field("milestones", self.milestones);
        field("won", self.won);
        field("ending", self.ending);
    }
};

struct DuelView
{
    static constexpr std::chrono::seconds longestTurn{60};
    static constexpr std::chrono::seconds hintCost{10};
    static constexpr std::chrono::seconds unanswered{120};

    Seat turn = 0;
    /// From 1.
    int round = 1;
    int rounds = 1;
    QList<Millis> totals;

    static void fields(auto &self, auto &&field)
    {
        field("turn", self.turn);
        field("round", self.round);
        field("rounds", self.rounds);
        field("totals", self.totals);
    }
};

struct View
{
    Phase phase = Phase::Asking;
    /// Empty while the phase is Ready.
    std::optional<QuestionView> question;
    /// The whole game's time in Classic, and this turn's in How fast?.
    Stopwatch stopwatch;
    /// Goes up with each guess that counts, so that a screen can vary its messages.
    int guesses = 0;
    std::optional<ClassicView> classic;
    std::optional<DuelView> duel;

    static void fields(auto &self, auto &&field)
    {
        field("phase", self.phase);
        field("question", self.question);
        field("stopwatch", self.stopwatch);
        field("guesses", self.guesses);
        field("classic", self.classic);
        field("duel", self.duel);
    }
};

} // namespace parlour::chin
