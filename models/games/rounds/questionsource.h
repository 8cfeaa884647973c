// What the rounds engine needs from whoever knows the questions.
#pragma once

#include "games/setup.h"

#include <QMap>

namespace parlour::rounds {

/// What one player has made of one round.
struct Answer
{
    /// As others may be shown it. Empty until they have answered.
    QString text;
    bool right = false;
    /// Into the round.
    Millis after{0};
    /// Set when the round ends.
    int points = 0;

    bool isGiven() const { return !text.isEmpty(); }
};

/// Of those who are in a round, by seat.
using Answers = QMap<Seat, Answer>;

/// Rounds are counted from 0.
class QuestionSource
{
public:
    virtual ~QuestionSource() = default;

    virtual int roundCount() const = 0;
    /// Empty if it lasts until everyone has answered.
    virtual std::optional<Millis> timeFor(int round) const = 0;

    /// How much longer than usual its reveal takes to read.
    virtual Millis extraTimeToRead(int /*round*/) const { return {}; }

    virtual void beginRound(int /*round*/) {}
    /// A question that gives more away as its time runs does so in this many equal steps.
    virtual int stepCount() const { return 1; }
    virtual void beginStep(int /*step*/) {}
    /// The last chance to say who is right, where that depends on the other answers.
    virtual void endRound(int /*round*/, Answers & /*answers*/) {}
};

} // namespace parlour::rounds
