// How fast?: players take turns against the clock, and the lowest total wins.
#pragma once

#include "games/chin/question.h"
#include "games/rng.h"

namespace parlour::chin {

/// How many rounds the pack allows, when each needs a face of one difficulty for every player.
int roundsAllowed(const QList<Face> &faces, int players);

class Duel final : public ChinRules
{
public:
    /// The pack must allow a round.
    Duel(const Setup &setup, PackPointer pack, const Options &options, Rng rng);

    std::optional<Refusal> apply(Seat seat, const Move &move, Millis now) override;
    std::optional<Millis> deadline() const override;
    void advance(Millis now) override;
    std::optional<Result> result() const override;
    bool awaits(Seat seat) const override { return seat == turn(); }
    bool playsOnWithout() const override { return m_rulesVersion >= 2; }
    void admit(Seat seat, Millis) override { m_absent.removeOne(seat); }
    void dismiss(Seat seat, Millis now) override;
    QList<qint64> merits() const override;
    View show(Viewer viewer) const override;

private:
    std::optional<Refusal> whileAsking(const Move &move, Millis now);
    void endTurn(Millis counted, Millis now);
    void passTurn();

    int players() const { return int(m_totals.size()); }
    int rounds() const { return int(m_questions.size()) / players(); }
    Seat turn() const { return m_current % players(); }

    int m_rulesVersion;
    QList<Millis> m_totals;
    QList<Seat> m_absent;
    bool m_over = false;
};

} // namespace parlour::chin
