// The points of the rounds that have ended, and the places that they give.
#pragma once

#include "games/game.h"
#include "games/rounds/standing.h"
#include "games/wholeroom.h"

namespace parlour::rounds {

class Scoreboard
{
public:
    explicit Scoreboard(qsizetype seats) { grow(seats); }

    void grow(qsizetype seats);
    void add(const Attempts &round);
    void replaceLast(const Attempts &round);
    /// As if the seat had never played.
    void strike(Seat seat);

    const QList<Attempts> &rounds() const { return m_rounds; }
    int points(Seat seat) const { return int(m_points[seat]); }
    /// From 1. Those with the same points share a place.
    int place(Seat seat) const;
    /// The leader first, and those who are level in the order of their seats.
    const QList<Seat> &order() const { return m_order; }
    /// Nobody with no points is among them, and nobody who is last, short of the podium.
    QList<Leader> leaders() const;
    /// A line for each who has not been struck, with no answers.
    QList<Marked> everybody() const;
    Result result() const;

private:
    void count(const Attempts &round, int sign);
    QList<Attempts> m_rounds;
    QList<qint64> m_points;
    QList<Seat> m_order;
};

} // namespace parlour::rounds
