#include "games/quest/adventure.h"

#include "games/quest/defaults.h"
#include "games/rng.h"

namespace parlour::quest {

using namespace campaign;

namespace {

/// The ceiling of a stat that names none.
constexpr int highestStat = 999'999'999;

} // namespace

Condition Hero::lacks(const Condition &condition) const
{
    Condition lacking = condition;
    if (condition.classes.contains(heroClass))
        lacking.classes.clear();
    lacking.items.removeIf([this](const QString &item) { return items.contains(item); });
    lacking.deeds.removeIf([this](const QString &deed) { return deeds.contains(deed); });
    lacking.atLeast.removeIf(
        [this](Amounts::iterator need) { return stats.value(need.key()) >= *need; });
    lacking.atMost.removeIf(
        [this](Amounts::iterator need) { return stats.value(need.key()) <= *need; });
    return lacking;
}

bool Hero::meets(const Condition &condition) const
{
    const Condition lacking = lacks(condition);
    return lacking.classes.isEmpty() && lacking.items.isEmpty() && lacking.deeds.isEmpty()
        && lacking.atLeast.isEmpty() && lacking.atMost.isEmpty();
}

int Hero::waysToPass(const Check &check) const
{
    int ways = 0;
    for (int fall = 0; fall < 36; ++fall)
        ways += 2 + fall / 6 + fall % 6 + bonusFor(check) >= check.target ? 1 : 0;
    return ways;
}

Adventure::Adventure(const Campaign &campaign, const HeroClass &heroClass)
    : m_campaign(&campaign)
    , m_hero{.heroClass = heroClass.id, .items = heroClass.items}
    , m_finished(campaign.quests.size(), false)
{
    for (const Stat &stat : campaign.stats) {
        m_hero.stats[stat.id] = 0;
        change(stat.id, heroClass.stats.value(stat.id, stat.start));
    }
    m_hero.items.removeDuplicates();
    lookForEnding();
    if (!m_ending && !campaign.beginsOnMap()) {
        enter(0);
        m_committed = true;
    }
}

QList<int> Adventure::missingBefore(int quest) const
{
    QList<int> missing;
    for (const QString &id : m_campaign->quests[quest].prerequisites) {
        const int before = indexOf(m_campaign->quests, id);
        if (before >= 0 && !isFinished(before))
            missing.append(before);
    }
    return missing;
}

bool Adventure::isOpen(int quest) const
{
    return !isFinished(quest) && missingBefore(quest).isEmpty()
        && m_hero.meets(m_campaign->quests[quest].needs);
}

QList<int> Adventure::openQuests() const
{
    QList<int> open = indexes(m_finished.size());
    open.removeIf([this](int quest) { return !isOpen(quest); });
    return open;
}

const Quest *Adventure::quest() const
{
    return m_scene ? &m_campaign->quests[m_quest] : nullptr;
}

QList<const Choice *> Adventure::openChoices() const
{
    QList<const Choice *> open;
    for (const Choice &choice : m_scene->choices) {
        if (m_hero.meets(choice.needs))
            open.append(&choice);
    }
    return open;
}

void Adventure::enter(int quest)
{
    m_quest = quest;
    m_scene = &m_campaign->quests[quest].opening;
    m_committed = false;
    if (m_scene->ending)
        lookForEnding();
}

void Adventure::leave()
{
    // A dead end counts as finished, or the adventure could never end.
    if (openChoices().isEmpty())
        finishQuest();
    m_scene = nullptr;
    lookForEnding();
}

const Consequence &Adventure::consequenceOf(const Choice &choice, bool passed) const
{
    if (!passed)
        return choice.check->failure;
    const auto own =
        std::ranges::find(choice.byClass, m_hero.heroClass, &ClassConsequence::heroClass);
    return own == choice.byClass.end() ? choice.consequence : own->consequence;
}

void Adventure::undergo(const Consequence &consequence)
{
    for (auto effect = consequence.effects.begin(); effect != consequence.effects.end(); ++effect)
        change(effect.key(), *effect);

    m_hero.items.removeIf([&](const QString &item) { return consequence.spend.contains(item); });
    m_hero.items += consequence.gain;
    m_hero.items.removeDuplicates();
    m_hero.deeds += consequence.deeds;
    m_hero.deeds.removeDuplicates();

    m_committed = true;
    const QList<Scene> &scenes = quest()->scenes;
    const int next = consequence.next.isEmpty() ? -1 : indexOf(scenes, consequence.next);
    if (next >= 0)
        m_scene = &scenes[next];
    else if (m_campaign->isPlain() && consequence.next == quest()->id())
        m_scene = &quest()->opening;
    else
        finishQuest();
    lookForEnding();
}

void Adventure::change(const QString &stat, qint64 amount)
{
    const int index = indexOf(m_campaign->stats, stat);
    if (index < 0)
        return;

    const Stat &limits = m_campaign->stats[index];
    const qint64 capped =
        std::min<qint64>(m_hero.stats[stat] + amount, limits.max.value_or(highestStat));
    m_hero.stats[stat] = int(std::max<qint64>(capped, limits.min));
}

void Adventure::finishQuest()
{
    m_finished[m_quest] = true;
    m_scene = nullptr;
}

void Adventure::lookForEnding()
{
    const auto firstThatHolds = [this](bool sudden) -> const Ending * {
        for (const Ending &ending : m_campaign->endings) {
            if (ending.sudden == sudden && m_hero.meets(ending.when))
                return &ending;
        }
        return nullptr;
    };

    m_ending = firstThatHolds(true);
    if (!m_ending && m_scene && m_scene->ending) {
        const QList<Ending> &endings = m_campaign->endings;
        m_ending = &endings[indexOf(endings, endingIdOf(*quest(), *m_scene))];
    }
    if (!m_ending && !m_scene && openQuests().isEmpty())
        m_ending = firstThatHolds(false);
}

QString Adventure::stateKey() const
{
    QStringList parts{m_hero.heroClass, QString::number(quintptr(m_scene))};
    for (const int value : m_hero.stats)
        parts.append(QString::number(value));
    for (QStringList held : {m_hero.items, m_hero.deeds}) {
        held.sort();
        parts.append(held.join(','));
    }

    QString key = parts.join('|');
    for (const bool finished : m_finished)
        key += finished ? '1' : '0';
    return key;
}

} // namespace parlour::quest
