#include "games/quest/rules.h"

#include "games/quest/defaults.h"
#include "games/quest/fate.h"
#include "packs/tr.h"

namespace parlour::quest {

QuestGame::QuestGame(PackPointer pack, int heroClass, Rng dice)
    : m_pack(std::move(pack))
    , m_campaign(withDefaults(m_pack->campaign))
    , m_narrator(m_campaign, m_pack->media)
    , m_adventure(m_campaign, m_campaign.classes[heroClass])
    , m_dice(std::move(dice))
{}

Phase QuestGame::phase() const
{
    if (m_result)
        return Phase::Result;
    if (m_adventure.ending())
        return Phase::End;
    return m_adventure.scene() ? Phase::Scene : Phase::Map;
}

std::optional<Refusal> QuestGame::apply(Seat, const Move &move, Millis)
{
    if (phase() == Phase::Map && move.action == Action::Enter)
        return enter(move.index);
    if (phase() == Phase::Scene && move.action == Action::Choose)
        return choose(move.index);

    if (phase() == Phase::Scene && move.action == Action::Leave && m_adventure.canLeave())
        m_adventure.leave();
    else if (phase() == Phase::Result && move.action == Action::Proceed)
        m_result.reset();
    else
        return Refusal{"not-now", Tr::tr("You can’t do that just now.")};
    return std::nullopt;
}

std::optional<Refusal> QuestGame::enter(int quest)
{
    if (quest < 0 || quest >= m_campaign.quests.size())
        return Refusal{"no-quest", Tr::tr("There is no such quest.")};
    if (m_adventure.isFinished(quest))
        return Refusal{"finished", Tr::tr("That quest is finished.")};
    if (!m_adventure.isOpen(quest))
        return Refusal{"locked", m_narrator.overview(m_adventure).pins[quest].needs};

    m_adventure.enter(quest);
    return std::nullopt;
}

std::optional<Refusal> QuestGame::choose(int index)
{
    const QList<campaign::Choice> &choices = m_adventure.scene()->choices;
    if (index < 0 || index >= choices.size())
        return Refusal{"no-choice", Tr::tr("There is no such choice.")};
    const campaign::Choice &choice = choices[index];
    if (!m_adventure.hero().meets(choice.needs))
        return Refusal{"locked", m_narrator.scene(m_adventure).choices[index].needs};

    const Adventure before = m_adventure;
    const Roll roll = choice.check ? rollFor(*choice.check) : Roll();
    const campaign::Consequence &consequence = before.consequenceOf(choice, roll.passed);
    m_adventure.undergo(consequence);

    m_result = m_narrator.result(before, m_adventure.hero());
    m_result->chosen = choice.description;
    m_result->text = consequence.result;
    m_result->roll = roll;
    m_path.append({before.quest()->title, choice.description});

    const bool saysNothing = consequence.result.trimmed().isEmpty() && !choice.check
                          && m_result->statChanges.isEmpty() && m_result->itemChanges.isEmpty();
    if (m_campaign.isPlain() && saysNothing)
        m_result.reset();
    return std::nullopt;
}

Roll QuestGame::rollFor(const campaign::Check &check)
{
    Roll roll{.dice = {m_dice.between(1, 6), m_dice.between(1, 6)},
              .bonus = m_adventure.hero().bonusFor(check),
              .bonusName = campaign::nameIn(m_campaign.stats, check.stat),
              .target = check.target};
    roll.passed = roll.dice[0] + roll.dice[1] + roll.bonus >= check.target;
    return roll;
}

std::optional<Result> QuestGame::result() const
{
    if (phase() != Phase::End)
        return std::nullopt;

    const campaign::Ending &ending = *m_adventure.ending();
    return Result{{.outcome = ending.defeat ? Outcome::Lost : Outcome::Won,
                   .score = scoreOf(m_campaign, m_adventure.hero(), ending),
                   .trophy = ending.id}};
}

View QuestGame::show(Viewer) const
{
    View view = m_narrator.overview(m_adventure);
    view.phase = phase();
    view.page = view.phase == Phase::Scene ? m_narrator.scene(m_adventure) : m_result;
    if (view.phase == Phase::End) {
        view.end = m_narrator.end(m_adventure);
        view.end->path = m_path;
    }
    return view;
}

} // namespace parlour::quest
