// Quest for a room: one adventurer, whose every step is put to the vote.
#pragma once

#include "games/quest/rules.h"

namespace parlour::quest {

class Voting final : public rounds::PlayedInRounds<Rules<Vote, View>>
{
public:
    Voting(const Setup &setup, const Options &options, std::unique_ptr<QuestGame> story);

    std::optional<Refusal> apply(Seat seat, const Vote &vote, Millis now) override;
    std::optional<Result> result() const override;
    View show(Viewer viewer) const override;

    QList<Cue> cues() const override;
    bool follow(const Cue &cue, Millis now) override;
    bool halt() override { return m_halted = true; }
    bool isCooperative() const override { return true; }
    std::optional<MarkSheet> markSheet() const override { return std::nullopt; }

    int roundCount() const override { return m_story->result() ? m_begun : m_begun + 1; }
    std::optional<Millis> timeFor(int round) const override;
    Millis extraTimeToRead(int round) const override;
    void beginRound(int round) override;
    void endRound(int round, Attempts &votes) override;

private:
    bool isTied() const { return m_rounds.phase() == rounds::Phase::Revealed && !m_winner; }
    QList<int> countsIn(const Attempts &votes) const;
    void fillBallot();
    void enact(int choice);

    Options m_options;
    std::unique_ptr<QuestGame> m_story;
    Rng m_lots;
    QString m_hero;
    int m_begun = 0;
    bool m_halted = false;

    // Of this round. The story runs ahead of what is on show, so that it is known when it ends.
    View m_shown;
    bool m_onMap = false;
    QList<ChoiceView> m_ballot;
    QList<Move> m_moves;
    QList<int> m_tied;
    std::optional<int> m_winner;
    bool m_hostDecided = false;
};

} // namespace parlour::quest
