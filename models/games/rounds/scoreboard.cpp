#include "games/rounds/scoreboard.h"

#include "games/rules.h"

#include <algorithm>

namespace parlour::rounds {

void Scoreboard::grow(qsizetype seats)
{
    while (m_points.size() < seats) {
        m_order.append(Seat(m_points.size()));
        m_points.append(0);
    }
}

void Scoreboard::add(const Attempts &round)
{
    m_rounds.append(round);
    count(round, 1);
}

void Scoreboard::replaceLast(const Attempts &round)
{
    count(m_rounds.takeLast(), -1);
    add(round);
}

void Scoreboard::strike(Seat seat)
{
    for (Attempts &round : m_rounds)
        round.remove(seat);
    m_points[seat] = 0;
    m_order.removeOne(seat);
}

void Scoreboard::count(const Attempts &round, int sign)
{
    for (auto answer = round.begin(); answer != round.end(); ++answer)
        m_points[answer.key()] += qint64(sign) * answer->points;
    std::ranges::sort(m_order, {}, [this](Seat seat) { return std::pair(-points(seat), seat); });
}

QList<Leader> Scoreboard::leaders() const
{
    constexpr int podiumPlaces = 3;
    QList<Leader> top;
    for (const Seat seat : m_order.mid(0, Leader::mostShown)) {
        const bool isLast = points(seat) == points(m_order.last());
        if (points(seat) > 0 && (!isLast || place(seat) <= podiumPlaces))
            top.append({seat, place(seat), points(seat)});
    }
    return top;
}

QList<Marked> Scoreboard::everybody() const
{
    QList<Marked> lines;
    for (const Seat seat : m_order)
        lines.append({seat, place(seat), points(seat)});
    return lines;
}

int Scoreboard::place(Seat seat) const
{
    const auto isAhead = [&](Seat other) { return points(other) > points(seat); };
    return 1 + int(std::ranges::partition_point(m_order, isAhead) - m_order.begin());
}

Result Scoreboard::result() const
{
    // Alone, it takes a point to win.
    const QList<Outcome> outcomes =
        m_points == QList<qint64>{0} ? QList{Outcome::Lost} : outcomesByMerit(m_points);
    Result result;
    for (const Outcome outcome : outcomes)
        result.append({outcome, points(Seat(result.size()))});
    return result;
}

} // namespace parlour::rounds
