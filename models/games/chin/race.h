// Chin race: everyone has one try at the same chin, and a faster right answer scores more.
#pragma once

#include "games/chin/question.h"

namespace parlour::chin {

class Race final : public ChinRules
{
public:
    Race(const Setup &setup, PackPointer pack, const Options &options, Rng rng);

    std::optional<Refusal> apply(Seat seat, const Move &move, Millis now) override;
    std::optional<Millis> deadline() const override;
    void advance(Millis now) override;
    std::optional<Result> result() const override;
    bool awaits(Seat seat) const override;
    void admit(Seat seat) override;
    void dismiss(Seat seat, Millis now) override;
    View show(Viewer viewer) const override;

private:
    struct Try
    {
        /// Empty until they have answered.
        QString answer;
        int points = 0;
    };

    /// Of those who are in a round, by seat.
    using Tries = QMap<Seat, Try>;

    void beginRound(Millis now);
    void endRound(Millis now);
    void endRoundIfAllAnswered(Millis now);
    Millis phaseLength() const;
    bool isOver() const;
    QList<qint64> totals() const;
    QList<Racer> racersFor(Viewer viewer) const;
    QList<RacedFace> mostMissedFirst() const;

    /// Spread over the deal, so that the rounds get harder.
    int questionIn(qsizetype round) const { return int(round * m_questions.size() / m_rounds); }

    Rng m_rng;
    int m_rounds;
    /// By seat.
    QList<bool> m_present;
    QList<Tries> m_ended;
    /// Of the round that is being asked.
    Tries m_open;
};

} // namespace parlour::chin
