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

void Scoreboard::add(const Answers &round)
{
    m_rounds.append(round);
    for (auto answer = round.begin(); answer != round.end(); ++answer)
        m_points[answer.key()] += answer->points;
    std::ranges::sort(m_order, {}, [this](Seat seat) { return std::pair(-points(seat), seat); });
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
