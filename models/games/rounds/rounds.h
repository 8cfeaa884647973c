// The rounds engine: show a question, take one answer from each player, reveal, and go on.
// It knows who is there, the pace and the points. A QuestionSource knows the content.
#pragma once

#include "games/rounds/scoreboard.h"

#include <chrono>

namespace parlour::rounds {

enum class Phase { Ready, Asking, Revealed };

constexpr auto jsonNames(Phase)
{
    return std::array{"ready", "asking", "revealed"};
}

struct Pace
{
    Millis countdown = std::chrono::seconds(3);
    /// How long a reveal lasts. Empty if it waits for goOn().
    std::optional<Millis> reveal = std::chrono::seconds(8);
    bool pointsForSpeed = true;
    /// The match is over after its last reveal, and not as that begins.
    bool showsLastReveal = false;
};

/// Where a match stands. A request to go on names it, so that a second press changes nothing.
struct Stage
{
    /// From 1.
    int round = 1;
    Phase phase = Phase::Ready;

    bool operator==(const Stage &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("round", self.round, json::Required);
        field("phase", self.phase, json::Required);
    }
};

class Rounds
{
public:
    static constexpr int pointsForRight = 500;
    static constexpr int mostForSpeed = 500;

    /// The source must outlive this, and is not called before the first deadline.
    Rounds(QuestionSource &source, qsizetype seats, const Pace &pace);

    Phase phase() const { return m_phase; }
    /// The one that is being asked or revealed, from 0.
    int round() const;
    Stage stage() const { return {round() + 1, m_phase}; }
    /// For this phase, and what it will read when the phase ends by itself.
    Stopwatch stopwatch() const { return {.runningSince = m_phaseStart}; }
    std::optional<Millis> phaseLength() const;
    /// Of this round.
    const Answers &answers() const;
    int answersGiven() const { return m_given; }
    const Scoreboard &scoreboard() const { return m_scoreboard; }
    int seatCount() const { return int(m_present.size()); }
    /// False for someone who has left, or who joins at the next round.
    bool isPlaying(Seat seat) const;
    bool isOver() const;

    /// Whether the seat is in the round that is being asked. A move names its round from 1, so
    /// that one held up on its way is not spent on the next question.
    bool isOpenTo(Seat seat, std::optional<int> roundNamed) const;
    bool awaits(Seat seat) const;
    /// The seat must be awaited, and the text must not be empty.
    void answer(Seat seat, const QString &text, bool right, Millis now);
    /// Ends this phase.
    void goOn(Millis now);

    // As in Game.
    std::optional<Millis> deadline() const;
    void advance(Millis now);
    void admit(Seat seat);
    void dismiss(Seat seat, Millis now);

private:
    bool hasAskedAll() const;
    void beginRound(Millis now);
    void endRound(Millis now);
    void endRoundIfAllAnswered(Millis now);
    int pointsFor(const Answer &answer) const;

    QuestionSource &m_source;
    Pace m_pace;
    /// By seat.
    QList<bool> m_present;
    Scoreboard m_scoreboard;
    Phase m_phase = Phase::Ready;
    Millis m_phaseStart{0};
    int m_step = 0;
    /// Of the round that is being asked.
    Answers m_open;
    int m_given = 0;
    bool m_lastRevealShown = false;
};

/// A game that is played in rounds, and is the source of its own questions. `Base` is its Rules.
template<typename Base>
class PlayedInRounds : public Base, public QuestionSource
{
public:
    template<typename... Arguments>
    PlayedInRounds(qsizetype seats, const Pace &pace, Arguments &&...forBase)
        : Base(std::forward<Arguments>(forBase)...)
        , m_rounds(*this, seats, pace)
    {}
    Q_DISABLE_COPY_MOVE(PlayedInRounds)

    std::optional<Millis> deadline() const override { return m_rounds.deadline(); }
    void advance(Millis now) override { m_rounds.advance(now); }
    bool awaits(Seat seat) const override { return m_rounds.awaits(seat); }
    void admit(Seat seat) override { m_rounds.admit(seat); }
    void dismiss(Seat seat, Millis now) override { m_rounds.dismiss(seat, now); }

    bool goOn(const QJsonObject &from, Millis now) override
    {
        const Expected<Stage> stage = json::read<Stage>(from);
        const bool current = stage && *stage == m_rounds.stage();
        if (current)
            m_rounds.goOn(now);
        return current;
    }

    std::optional<Result> result() const override
    {
        return m_rounds.isOver() ? std::optional(m_rounds.scoreboard().result()) : std::nullopt;
    }

protected:
    Rounds m_rounds;
};

} // namespace parlour::rounds
