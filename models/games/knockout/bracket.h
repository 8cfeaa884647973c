// Who meets whom in a knock-out.
#pragma once

#include "games/knockout/view.h"

namespace parlour::knockout {

/// Rounds and their pairings are counted from 0.
class Bracket
{
public:
    /// The first of `seats` get the byes, which are spread so that they meet as late as can be.
    explicit Bracket(const QList<Seat> &seats = {});

    const QList<QList<Pairing>> &rounds() const { return m_rounds; }
    int roundCount() const { return int(m_rounds.size()); }
    /// -1 if the seat is not in that round.
    int placeOf(Seat seat, int round) const;
    /// A bye counts once the first round is over.
    int roundsWonBy(Seat seat) const;

    void settle(int round, int place, Seat winner, By by);
    /// Gives the seat the place of a bye's missing opponent, and returns it. -1 if there is none.
    int fillBye(Seat seat);

private:
    void advance(int round, int place, std::optional<Seat> winner);

    QList<QList<Pairing>> m_rounds;
};

} // namespace parlour::knockout
