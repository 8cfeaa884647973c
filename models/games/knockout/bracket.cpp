#include "games/knockout/bracket.h"

#include <algorithm>
#include <bit>

namespace parlour::knockout {

Bracket::Bracket(const QList<Seat> &seats)
{
    const int pairings = int(std::bit_ceil(size_t(std::max<qsizetype>(seats.size(), 2))) / 2);
    for (int size = pairings; size > 0; size /= 2)
        m_rounds.append(QList<Pairing>(size));

    QList<int> spread{0};
    while (spread.size() < pairings) {
        for (const int place : QList<int>(spread))
            spread.append(place + pairings / int(std::bit_floor(size_t(spread.size()))) / 2);
    }
    QList<Seat> left = seats;
    for (int filled = 0; filled < pairings && !left.isEmpty(); ++filled) {
        Pairing &pairing = m_rounds.first()[spread[filled]];
        pairing.first = left.takeFirst();
        if (filled < 2 * pairings - seats.size())
            settle(0, spread[filled], *pairing.first, By::Bye);
        else
            pairing.second = left.takeFirst();
    }
}

int Bracket::placeOf(Seat seat, int round) const
{
    const QList<Pairing> &pairings = m_rounds[round];
    const auto found = std::ranges::find_if(
        pairings, [seat](const Pairing &pairing) { return pairing.has(seat); });
    return found == pairings.end() ? -1 : int(found - pairings.begin());
}

int Bracket::roundsWonBy(Seat seat) const
{
    const bool byesCount = std::ranges::count(m_rounds.first(), Viewer(), &Pairing::winner) == 0;
    int won = 0;
    for (int round = 0; round < roundCount(); ++round) {
        const Pairing own = m_rounds[round].value(placeOf(seat, round));
        won += int(own.winner == seat && (byesCount || own.by != By::Bye));
    }
    return won;
}

void Bracket::settle(int round, int place, Seat winner, By by)
{
    m_rounds[round][place].by = by;
    advance(round, place, winner);
}

void Bracket::advance(int round, int place, std::optional<Seat> winner)
{
    m_rounds[round][place].winner = winner;
    if (round + 1 < roundCount()) {
        Pairing &next = m_rounds[round + 1][place / 2];
        (place % 2 == 0 ? next.first : next.second) = winner;
    }
}

int Bracket::fillBye(Seat seat)
{
    QList<Pairing> &first = m_rounds.first();
    const auto bye = std::ranges::find(first, By::Bye, &Pairing::by);
    if (bye == first.end())
        return -1;
    const int place = int(bye - first.begin());
    *bye = {bye->first, seat};
    advance(0, place, std::nullopt);
    return place;
}

} // namespace parlour::knockout
