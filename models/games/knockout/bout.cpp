#include "games/knockout/bout.h"

#include "games/ending.h"
#include "packs/tr.h"

using namespace std::chrono_literals;

namespace parlour::knockout {

namespace {

constexpr Millis drawShownFor = 2s;

} // namespace

Bout::Bout(MakeGame make, Millis forAMove, Rng lots, Millis now)
    : m_make(std::move(make))
    , m_forAMove(forAMove)
    , m_lots(std::move(lots))
    , m_game(m_make(0))
{
    startClock(now);
}

void Bout::startClock(Millis now)
{
    m_waitingSince = now;
    m_movesDue = now + m_forAMove;
}

std::optional<Refusal> Bout::play(Seat side, const QJsonObject &move, Millis now)
{
    if (m_verdict || m_replayAt)
        return Refusal{"not-now", Tr::tr("You can’t do that just now.")};
    const bool otherWasDue = awaits(1 - side);
    if (auto refusal = m_game->play(side, move, now))
        return refusal;

    m_thought[size_t(side)] += now - m_waitingSince;
    if (!otherWasDue)
        startClock(now);
    settle(now);
    return std::nullopt;
}

void Bout::settle(Millis now)
{
    const std::optional<Result> result = m_game->result();
    if (!result)
        return;
    if (const QList<Seat> winners = winnersOf(*result); !winners.isEmpty())
        m_verdict = {winners.first(), By::Play};
    else if (m_draws + 1 < mostDraws)
        m_replayAt = now + drawShownFor;
    else if (m_thought[0] != m_thought[1])
        m_verdict = {m_thought[0] < m_thought[1] ? 0 : 1, By::Speed};
    else
        m_verdict = {m_lots.below(2), By::Lot};
}

std::optional<Millis> Bout::deadline() const
{
    if (m_verdict || m_replayAt)
        return m_verdict ? std::nullopt : m_replayAt;
    return awaitsAnyone() ? m_movesDue : m_game->deadline();
}

void Bout::advance(Millis now)
{
    if (awaitsAnyone()) {
        m_verdict = awaits(0) && awaits(1) ? Verdict{m_lots.below(2), By::Lot}
                                           : Verdict{awaits(0) ? 1 : 0, By::Walkover};
        return;
    }
    if (std::exchange(m_replayAt, std::nullopt))
        m_game = m_make(++m_draws);
    else
        m_game->advance(now);
    startClock(now);
    settle(now);
}

BoutView Bout::view(Viewer side) const
{
    return {.draws = m_draws,
            .drawn = m_replayAt && !m_verdict,
            .stopwatch = {.runningSince = m_waitingSince},
            .length = awaitsAnyone() ? std::optional(m_movesDue - m_waitingSince) : std::nullopt,
            .game = m_game->view(side)};
}

} // namespace parlour::knockout
