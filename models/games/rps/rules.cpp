#include "games/rps/rules.h"

#include "games/duel.h"
#include "packs/tr.h"

namespace parlour::rps {

std::optional<Refusal> RockPaperScissors::apply(Seat seat, const Move &move, Millis now)
{
    std::optional<Hand> &thrown = m_thrown[size_t(seat)];
    if (thrown)
        return Refusal{"thrown", Tr::tr("You have thrown already.")};

    thrown = move.hand;
    if (m_thrown[0] && m_thrown[1])
        m_revealAt = now + countIn;
    return std::nullopt;
}

void RockPaperScissors::advance(Millis)
{
    m_rounds.append(Round{{*m_thrown[0], *m_thrown[1]}});
    m_thrown = {};
    m_revealAt.reset();
}

int RockPaperScissors::winsOf(Seat seat) const
{
    return int(std::ranges::count(m_rounds, std::optional(seat), &Round::winner));
}

std::optional<Result> RockPaperScissors::result() const
{
    for (const Seat seat : {0, 1}) {
        if (winsOf(seat) == winsNeeded())
            return duelResult(seat);
    }
    return std::nullopt;
}

std::optional<int> RockPaperScissors::scoreByForfeit(Outcome outcome) const
{
    return duelPointsByForfeit(outcome, m_rulesVersion);
}

View RockPaperScissors::show(Viewer viewer) const
{
    return {.winsNeeded = winsNeeded(),
            .wins = {winsOf(0), winsOf(1)},
            .ready = {m_thrown[0].has_value(), m_thrown[1].has_value()},
            .thrown = viewer ? m_thrown[size_t(*viewer)] : std::nullopt,
            .rounds = m_rounds,
            .earlier = m_options.earlier};
}

} // namespace parlour::rps
