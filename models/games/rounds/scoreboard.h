// The points of the rounds that have ended, and the places that they give.
#pragma once

#include "games/game.h"
#include "games/rounds/questionsource.h"

namespace parlour::rounds {

class Scoreboard
{
public:
    explicit Scoreboard(qsizetype seats) { grow(seats); }

    void grow(qsizetype seats);
    void add(const Answers &round);

    const QList<Answers> &rounds() const { return m_rounds; }
    int points(Seat seat) const { return int(m_points[seat]); }
    /// From 1. Those with the same points share a place.
    int place(Seat seat) const;
    /// The leader first, and those who are level in the order of their seats.
    const QList<Seat> &order() const { return m_order; }
    Result result() const;

private:
    QList<Answers> m_rounds;
    QList<qint64> m_points;
    QList<Seat> m_order;
};

} // namespace parlour::rounds
