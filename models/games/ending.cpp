#include "games/ending.h"

#include "games/rng.h"

#include <algorithm>

namespace parlour {

namespace {

constexpr int podiumPlaces = 3;

bool anyHas(const Result &result, Outcome outcome)
{
    return std::ranges::count(result, outcome, &SeatResult::outcome) > 0;
}

} // namespace

Decision decisionOf(const Result &result)
{
    if (anyHas(result, Outcome::Won))
        return Decision::Won;
    if (!anyHas(result, Outcome::Drawn))
        return Decision::None;
    return anyHas(result, Outcome::Lost) ? Decision::Shared : Decision::Drawn;
}

QList<Seat> winnersOf(const Result &result)
{
    const Outcome top = decisionOf(result) == Decision::Shared ? Outcome::Drawn : Outcome::Won;
    QList<Seat> seats = indexes(result.size());
    seats.removeIf([&](Seat seat) { return result[seat].outcome != top; });
    return seats;
}

QList<PodiumStep> podiumOf(const Result &result, QList<qint64> merits)
{
    if (decisionOf(result) == Decision::None)
        return {};
    for (qsizetype seat = merits.size(); seat < result.size(); ++seat)
        merits.append(result[seat].score.value_or(0));

    // Those who stayed are level if the others' going ended it, however they stood.
    const auto rank = [&](Seat seat) {
        return result[seat].outcome == Outcome::Lost ? -merits[seat]
                                                     : std::numeric_limits<qint64>::min();
    };
    QList<Seat> order = indexes(result.size());
    std::ranges::stable_sort(order, {}, rank);

    QList<PodiumStep> steps;
    for (int at = 0, place = 1; at < order.size(); ++at) {
        if (at > 0 && rank(order[at]) != rank(order[at - 1]))
            place = at + 1;
        if (place > podiumPlaces || merits[order[at]] <= 0)
            continue;
        if (steps.isEmpty() || steps.last().place != place)
            steps.append(PodiumStep{place});
        steps.last().seats.append(order[at]);
    }
    return steps;
}

Result byTeams(Result result, const QMap<Seat, int> &teams, const QList<TeamStanding> &standings)
{
    const bool alone = std::ranges::count(standings, 1, &TeamStanding::place) == 1;
    for (Seat seat = 0; seat < result.size(); ++seat) {
        const auto own = std::ranges::find(standings, teams.value(seat, -1), &TeamStanding::team);
        const bool leads = own != standings.end() && own->place == 1;
        result[seat].outcome = !leads                   ? Outcome::Lost
                             : alone && own->points > 0 ? Outcome::Won
                                                        : Outcome::Drawn;
    }
    return result;
}

MatchEnding byTeams(MatchEnding ending, const QList<TeamStanding> &standings)
{
    ending.podium.clear();
    for (const TeamStanding &standing : standings) {
        if (standing.place > podiumPlaces || standing.points <= 0)
            break;
        if (ending.podium.isEmpty() || ending.podium.last().place != standing.place)
            ending.podium.append(PodiumStep{standing.place});
        ending.podium.last().teams.append(standing.team);
    }
    if (!ending.winners.isEmpty())
        ending.teams = ending.podium.value(0).teams;
    return ending;
}

} // namespace parlour
