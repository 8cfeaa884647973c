// Two players' part of a knock-out: games against a clock, until one of them goes through.
#pragma once

#include "games/knockout/view.h"
#include "games/rng.h"

#include <functional>
#include <memory>

namespace parlour::knockout {

/// Makes a game for two, given how many have been drawn. The one who starts should change with it.
using MakeGame = std::function<std::unique_ptr<Game>(int draws)>;

/// The sides are 0 and 1.
class Bout
{
public:
    /// After so many, the one who has thought for less long goes through.
    static constexpr int mostDraws = 2;

    struct Verdict
    {
        Seat side = 0;
        By by = By::Play;
    };

    Bout(MakeGame make, Millis forAMove, Rng lots, Millis now);

    const std::optional<Verdict> &verdict() const { return m_verdict; }
    bool awaits(Seat side) const { return !m_verdict && !m_replayAt && m_game->awaits(side); }
    std::optional<Refusal> play(Seat side, const QJsonObject &move, Millis now);
    void concede(Seat side) { m_verdict = {1 - side, By::Walkover}; }
    void addTime(Millis time) { m_movesDue += time; }

    // As in Game.
    std::optional<Millis> deadline() const;
    void advance(Millis now);
    /// With no pairing.
    BoutView view(Viewer side) const;

private:
    bool awaitsAnyone() const { return awaits(0) || awaits(1); }
    void startClock(Millis now);
    void settle(Millis now);

    MakeGame m_make;
    Millis m_forAMove;
    Rng m_lots;
    std::unique_ptr<Game> m_game;
    int m_draws = 0;
    std::optional<Millis> m_replayAt;
    Millis m_waitingSince{0};
    Millis m_movesDue{0};
    std::array<Millis, 2> m_thought{};
    std::optional<Verdict> m_verdict;
};

} // namespace parlour::knockout
