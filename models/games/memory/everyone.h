// Memory for everyone at once: the same cards, on a board each, and the first to clear theirs wins.
#pragma once

#include "games/memory/rules.h"
#include "games/rounds/scoreboard.h"
#include "games/wholeroom.h"

#include <deque>

namespace parlour::memory {

class Everyone final : public Rules<Move, View>, public WholeRoom
{
public:
    Everyone(const Setup &setup, const Options &options, const Challenge &challenge,
             PackPointer deck);

    std::optional<Refusal> apply(Seat seat, const Move &move, Millis now) override;
    std::optional<Millis> deadline() const override;
    void advance(Millis now) override;
    std::optional<Result> result() const override;
    bool awaits(Seat seat) const override;
    void admit(Seat seat, Millis now) override;
    void dismiss(Seat seat, Millis now) override;
    std::optional<QList<Seat>> concernedBy(Viewer) const override { return m_concerned; }
    View show(Viewer viewer) const override;

    QList<Cue> cues() const override;
    bool follow(const Cue &cue, Millis now) override;
    void strike(Seat seat) override { m_scoreboard.strike(seat); }
    std::optional<MarkSheet> markSheet() const override;
    QList<PlayedRound> playedRounds() const override { return {{{}, attempts()}}; }

private:
    struct Player
    {
        Memory board;
        bool present = true;
        int pairs = 0;
    };

    const Attempts &attempts() const { return m_scoreboard.rounds().first(); }
    bool hasFinished(Seat seat) const { return attempts().value(seat).right; }
    QList<Seat> finishers() const;
    void score(Seat seat, Millis now);
    void endIfAllAreDone();
    EveryoneView standing(Viewer viewer) const;

    /// For one seat.
    Setup m_setup;
    Options m_options;
    Challenge m_challenge;
    PackPointer m_deck;
    std::deque<Player> m_players;
    /// It has one round, which is kept up to date.
    rounds::Scoreboard m_scoreboard{0};
    rounds::Phase m_phase = rounds::Phase::Ready;
    /// Set once the first has finished, unless the host sets the pace.
    std::optional<Millis> m_lastCall;
    Millis m_closesAt{0};
    std::optional<QList<Seat>> m_concerned;
};

} // namespace parlour::memory
