// The rules of Rock Paper Scissors.
#pragma once

#include "games/rps/view.h"
#include "games/rules.h"

namespace parlour::rps {

class RockPaperScissors final : public Rules<Move, View>
{
public:
    RockPaperScissors(const Setup &setup, Options options)
        : m_rulesVersion(setup.rulesVersion)
        , m_options(std::move(options))
    {}

    std::optional<Refusal> apply(Seat seat, const Move &move, Millis now) override;
    std::optional<Millis> deadline() const override { return m_revealAt; }
    void advance(Millis now) override;
    std::optional<Result> result() const override;
    bool awaits(Seat seat) const override { return !m_thrown[size_t(seat)]; }
    std::optional<int> scoreByForfeit(Outcome outcome) const override;
    View show(Viewer viewer) const override;

private:
    int winsNeeded() const { return m_options.bestOf / 2 + 1; }
    int winsOf(Seat seat) const;

    int m_rulesVersion;
    Options m_options;
    std::array<std::optional<Hand>, 2> m_thrown;
    std::optional<Millis> m_revealAt;
    QList<Round> m_rounds;
};

} // namespace parlour::rps
