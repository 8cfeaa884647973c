// The rules of Quest: the pages of an adventure, and its dice.
#pragma once

#include "games/quest/narrator.h"
#include "games/rng.h"
#include "games/rules.h"
#include "packs/pack.h"

namespace parlour::quest {

class QuestGame final : public Rules<Move, View>
{
public:
    /// `heroClass` is a place in the campaign's classes.
    QuestGame(PackPointer pack, int heroClass, Rng dice);
    Q_DISABLE_COPY_MOVE(QuestGame)

    std::optional<Refusal> apply(Seat seat, const Move &move, Millis now) override;
    std::optional<Result> result() const override;
    View show(Viewer viewer) const override;

    /// Whether entering this quest ends the story.
    bool isEnding(int quest) const { return m_campaign.quests[quest].opening.ending.has_value(); }

private:
    Phase phase() const;
    std::optional<Refusal> enter(int quest);
    std::optional<Refusal> choose(int index);
    Roll rollFor(const campaign::Check &check);

    const PackPointer m_pack;
    const campaign::Campaign m_campaign;
    const Narrator m_narrator;
    Adventure m_adventure;
    Rng m_dice;
    /// The last choice has taken effect, and this is on show until the player proceeds.
    std::optional<PageView> m_result;
    QList<Step> m_path;
};

} // namespace parlour::quest
