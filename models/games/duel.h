// What games for two share: how they score, and whose results are compared.
#pragma once

#include "games/game.h"

namespace parlour {

/// Three points for a win and one for a draw, which the leaderboard adds up.
constexpr int duelPoints(Outcome outcome)
{
    return outcome == Outcome::Won ? 3 : outcome == Outcome::Drawn ? 1 : 0;
}

/// In the first rules, a forfeit scored nothing.
constexpr std::optional<int> duelPointsByForfeit(Outcome outcome, int rulesVersion)
{
    return rulesVersion >= 2 ? std::optional(duelPoints(outcome)) : std::nullopt;
}

inline Result duelResult(std::optional<Seat> winner)
{
    Result result;
    for (const Seat seat : {0, 1}) {
        const Outcome outcome = !winner         ? Outcome::Drawn
                              : seat == *winner ? Outcome::Won
                                                : Outcome::Lost;
        result.append({outcome, duelPoints(outcome)});
    }
    return result;
}

/// The last part of a board's key: the kind of bot that plays, or "people".
inline QString oppositionIn(const Setup &setup)
{
    for (const SeatSetup &seat : setup.seats) {
        if (!seat.bot.isEmpty())
            return seat.bot;
    }
    return "people";
}

} // namespace parlour
