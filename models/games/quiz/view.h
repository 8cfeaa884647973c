// What a Quiz player chooses, sends and sees. Pictures and sounds are media hashes.
#pragma once

#include "games/rounds/rounds.h"
#include "packs/quiz.h"

namespace parlour::quiz {

using rounds::Phase;

enum class Mode { Room, Solo, Practice };

constexpr auto jsonNames(Mode)
{
    return std::array{"room", "solo", "practice"};
}

enum class Order {
    /// As written if it is a quiz and all of it is asked. Otherwise shuffled.
    Usual,
    Written,
    Shuffled,
};

constexpr auto jsonNames(Order)
{
    return std::array{"usual", "written", "shuffled"};
}

/// Which side of a deck's pairs is shown. Forward shows the first, or the picture.
enum class Direction { Forward, Backward, Both };

constexpr auto jsonNames(Direction)
{
    return std::array{"forward", "backward", "both"};
}

struct Options
{
    static constexpr int mostRounds = 100;

    Mode mode = Mode::Room;
    /// 0 for all of a short pack, and ten of a long one.
    int rounds = 0;
    int seconds = 20;
    bool untimed = false;
    /// A faster right answer scores more.
    bool speed = true;
    /// In a room, an answer stays on show until the host goes on.
    bool paced = false;
    Order order = Order::Usual;
    /// To ask just these, by their places in the pack.
    QList<int> items;

    // For a deck or faces.
    Direction ask = Direction::Forward;
    bool typed = false;

    // For any typed answer.
    bool forgiving = false;
    bool accents = false;

    bool hasClock() const { return !untimed && mode != Mode::Practice; }

    static void fields(auto &self, auto &&field)
    {
        field("mode", self.mode);
        field("rounds", self.rounds);
        field("seconds", self.seconds);
        field("untimed", self.untimed);
        field("speed", self.speed);
        field("paced", self.paced);
        field("order", self.order);
        field("items", self.items);
        field("ask", self.ask);
        field("typed", self.typed);
        field("forgiving", self.forgiving);
        field("accents", self.accents);
    }
};

enum class Action {
    Guess,
    /// Alone: gives up on this question.
    Pass,
    /// Alone: goes on from a reveal.
    Next,
};

constexpr auto jsonNames(Action)
{
    return std::array{"guess", "pass", "next"};
}

struct Move
{
    static constexpr int longestText = 200;

    Action action = Action::Guess;
    /// What was typed, or the words of one choice.
    QString text;
    /// In its place: choices by their places in the view, and for an order, in that order.
    QList<int> picks;
    /// From 1. See Rounds::isOpenTo().
    std::optional<int> round;

    // The referee fills these in, whatever a player sends. Neither is set for what is no answer.
    std::optional<bool> right;
    std::optional<double> number;

    static void fields(auto &self, auto &&field)
    {
        field("action", self.action, json::Required);
        field("text", self.text);
        field("picks", self.picks);
        field("round", self.round);
        field("right", self.right);
        field("number", self.number);
    }
};

/// What a question that was made from a deck or faces asks, for a screen to put into words.
enum class Prompt { None, What, Who, Match, Picture };

constexpr auto jsonNames(Prompt)
{
    return std::array{"none", "what", "who", "match", "picture"};
}

/// A picture, or none.
struct Shown
{
    QString picture;
    /// In its place, where the hash would give the answer away. See Game::picture().
    QString ticket;

    static void fields(auto &self, auto &&field)
    {
        field("picture", self.picture);
        field("ticket", self.ticket);
    }
};

struct QuestionView
{
    QuestionKind kind = QuestionKind::Choice;
    Prompt prompt = Prompt::None;
    QString text;
    Shown image;
    QString sound;
    /// "true" and "false" for that kind, and numbers from 1 if they are pictures.
    QStringList choices;
    QList<Shown> pictures;
    /// Of a number.
    bool nearestWins = false;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("prompt", self.prompt);
        field("text", self.text);
        field("image", self.image);
        field("sound", self.sound);
        field("choices", self.choices);
        field("pictures", self.pictures);
        field("nearestWins", self.nearestWins);
    }
};

struct Reveal
{
    /// Places among the choices. For an order, all of them in that order.
    QList<int> right;
    /// In words, if it was typed.
    QString answer;
    QString explanation;
    /// How many picked each choice. Empty for an order.
    QList<int> counts;
    /// How many were right.
    int knew = 0;
    /// Alone, and the first time that it is asked: its place in the pack.
    std::optional<int> item;

    static void fields(auto &self, auto &&field)
    {
        field("right", self.right);
        field("answer", self.answer);
        field("explanation", self.explanation);
        field("counts", self.counts);
        field("knew", self.knew);
        field("item", self.item);
    }
};

/// In practice, `knew` and `asked` count only the first try at each question.
struct Own : rounds::Own
{
    QList<int> picks;

    static void fields(auto &self, auto &&field)
    {
        rounds::Own::fields(self, field);
        field("picks", self.picks);
    }
};

struct Missed
{
    QString text;
    QString answer;
    int missed = 0;
    int asked = 0;

    static void fields(auto &self, auto &&field)
    {
        field("text", self.text);
        field("answer", self.answer);
        field("missed", self.missed);
        field("asked", self.asked);
    }
};

/// Its size does not depend on how many play.
struct View
{

    Phase phase = Phase::Ready;
    /// From 1.
    int round = 1;
    int rounds = 1;
    Stopwatch stopwatch;
    /// What the stopwatch will read when this phase ends by itself.
    std::optional<Millis> length;
    std::optional<QuestionView> question;
    std::optional<Reveal> reveal;
    std::optional<Own> own;
    /// At a reveal, and at the end.
    QList<rounds::Leader> top;
    /// How many are in this round, and how many have answered. A player is told at the reveal.
    int playing = 0;
    int answered = 0;
    /// At the end, those that were missed most.
    QList<Missed> hardest;

    static void fields(auto &self, auto &&field)
    {
        field("phase", self.phase);
        field("round", self.round);
        field("rounds", self.rounds);
        field("stopwatch", self.stopwatch);
        field("length", self.length);
        field("question", self.question);
        field("reveal", self.reveal);
        field("own", self.own);
        field("top", self.top);
        field("playing", self.playing);
        field("answered", self.answered);
        field("hardest", self.hardest);
    }
};

} // namespace parlour::quiz
