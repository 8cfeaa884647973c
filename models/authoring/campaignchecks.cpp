#include "authoring/campaignchecks.h"

#include "games/quest/defaults.h"
#include "games/quest/signposts.h"
#include "packs/tr.h"

namespace parlour {

using namespace campaign;

namespace {

class ReferenceChecker
{
public:
    ReferenceChecker(const Campaign &campaign, Findings &findings)
        : m_campaign(quest::withDefaults(campaign))
        , m_findings(findings)
    {}

    void checkAll()
    {
        checkUnique(m_campaign.stats, "stats");
        checkUnique(m_campaign.classes, "classes");
        checkUnique(m_campaign.items, "items");
        checkUnique(m_campaign.deeds, "deeds");
        checkUnique(m_campaign.quests, "quests");
        checkUnique(m_campaign.endings, "endings");

        each(m_campaign.stats, "stats", [this](const Stat &stat, const QString &place) {
            if (stat.start < stat.min || stat.start > stat.max.value_or(stat.start))
                m_findings.error(place + ".start",
                                 Tr::tr("It must be between the lowest and the highest value."));
        });
        each(m_campaign.classes, "classes",
             [this](const HeroClass &heroClass, const QString &place) {
                 checkStats(heroClass.stats.keys(), place + ".stats");
                 checkItems(heroClass.items, place + ".items");
             });
        each(m_campaign.quests, "quests",
             [this](const Quest &quest, const QString &place) { checkQuest(quest, place); });
        each(m_campaign.endings, "endings", [this](const Ending &ending, const QString &place) {
            checkCondition(ending.when, place + ".when");
        });
        if (m_campaign.fate)
            checkFate(*m_campaign.fate);
    }

private:
    template<typename T>
    static void each(const QList<T> &parts, const QString &list, const auto &visit)
    {
        for (qsizetype index = 0; index < parts.size(); ++index)
            visit(parts[index], placeIn(list, index));
    }

    template<typename T>
    void checkUnique(const QList<T> &parts, const QString &list)
    {
        const quest::Signposts::Places places = quest::placesOf(parts);
        each(parts, list, [&](const T &part, const QString &place) {
            const QString first = placeIn(list, places[idOf(part)]);
            if (first != place)
                m_findings.error(place + ".id",
                                 Tr::tr("“%1” is already the id of %2.").arg(idOf(part), first));
        });
    }

    template<typename T>
    void checkKnown(const QStringList &ids, const QList<T> &parts, const QString &place,
                    const QString &message)
    {
        for (const QString &id : ids) {
            if (indexOf(parts, id) < 0)
                m_findings.error(place, message.arg(id));
        }
    }

    void checkStats(const QStringList &ids, const QString &place)
    {
        checkKnown(ids, m_campaign.stats, place, Tr::tr("There is no stat “%1”."));
    }

    void checkItems(const QStringList &ids, const QString &place)
    {
        checkKnown(ids, m_campaign.items, place, Tr::tr("There is no item “%1”."));
    }

    void checkDeeds(const QStringList &ids, const QString &place)
    {
        checkKnown(ids, m_campaign.deeds, place, Tr::tr("There is no deed “%1”."));
    }

    void checkClasses(const QStringList &ids, const QString &place)
    {
        checkKnown(ids, m_campaign.classes, place, Tr::tr("There is no class “%1”."));
    }

    void checkCondition(const Condition &condition, const QString &place)
    {
        checkClasses(condition.classes, place + ".classes");
        checkItems(condition.items, place + ".items");
        checkDeeds(condition.deeds, place + ".deeds");
        checkStats(condition.atLeast.keys(), place + ".atLeast");
        checkStats(condition.atMost.keys(), place + ".atMost");
    }

    void checkConsequence(const Consequence &consequence, const Quest &quest, const QString &place)
    {
        checkStats(consequence.effects.keys(), place + ".effects");
        checkItems(consequence.gain, place + ".gain");
        checkItems(consequence.spend, place + ".spend");
        checkDeeds(consequence.deeds, place + ".deeds");
        if (!consequence.next.isEmpty()
            && !(m_campaign.isPlain() && consequence.next == quest.id()))
            checkKnown({consequence.next}, quest.scenes, place + ".next",
                       Tr::tr("This quest has no scene “%1”."));
    }

    void checkChoice(const Choice &choice, const Quest &quest, const QString &place)
    {
        checkCondition(choice.needs, place + ".needs");
        checkConsequence(choice.consequence, quest, place);
        each(choice.byClass, place + ".byClass",
             [&](const ClassConsequence &own, const QString &inner) {
                 checkClasses({own.heroClass}, inner + ".class");
                 checkConsequence(own.consequence, quest, inner);
             });

        if (!choice.check)
            return;
        if (!choice.check->stat.isEmpty())
            checkStats({choice.check->stat}, place + ".check.stat");
        checkConsequence(choice.check->failure, quest, place + ".check.failure");
    }

    void checkQuest(const Quest &quest, const QString &place)
    {
        checkKnown(quest.prerequisites, m_campaign.quests, place + ".prerequisites",
                   Tr::tr("There is no quest “%1”."));
        checkCondition(quest.needs, place + ".needs");
        checkUnique(quest.scenes, place + ".scenes");

        if (const QStringList cycle = cycleThrough(quest); !cycle.isEmpty())
            m_findings.error(
                place + ".prerequisites",
                Tr::tr("These quests wait for each other: %1.").arg(cycle.join(" → ")));

        forEachScene(quest, place, [&](const Scene &scene, const QString &scenePlace) {
            checkUnique(scene.choices, scenePlace + ".choices");
            each(scene.choices, scenePlace + ".choices",
                 [&](const Choice &choice, const QString &inner) {
                     checkChoice(choice, quest, inner);
                 });
        });
    }

    /// The shortest chain of prerequisites that leads from the quest back to it, or nothing.
    QStringList cycleThrough(const Quest &quest) const
    {
        const int start = m_signposts.quests[quest.id()];
        QList<int> cameFrom(m_campaign.quests.size(), -1);
        for (QList<int> waiting{start}; !waiting.isEmpty() && cameFrom[start] < 0;) {
            const int last = waiting.takeFirst();
            for (const int before : m_signposts.before[last]) {
                if (cameFrom[before] < 0) {
                    cameFrom[before] = last;
                    waiting.append(before);
                }
            }
        }
        if (cameFrom[start] < 0)
            return {};

        QStringList chain{quest.id()};
        for (int at = cameFrom[start]; at != start; at = cameFrom[at])
            chain.prepend(m_campaign.quests[at].id());
        return QStringList{quest.id()} + chain;
    }

    void checkFate(const Fate &fate)
    {
        checkStats({fate.rows.stat}, "fate.rows.stat");
        checkStats({fate.columns.stat}, "fate.columns.stat");

        const qsizetype rows = fate.rows.edges.size() + 1;
        const qsizetype columns = fate.columns.edges.size() + 1;
        const auto fits = [columns](const QStringList &row) { return row.size() == columns; };
        if (fate.texts.size() != rows || !std::ranges::all_of(fate.texts, fits))
            m_findings.error(
                "fate.texts",
                Tr::tr("These numbers need %1 rows of %2 texts.").arg(rows).arg(columns));
    }

    const Campaign m_campaign;
    const quest::Signposts m_signposts{m_campaign};
    Findings &m_findings;
};

} // namespace

void checkReferences(const Campaign &campaign, Findings &findings)
{
    ReferenceChecker(campaign, findings).checkAll();
}

void forEachScene(const Quest &quest, const QString &questPlace,
                  const std::function<void(const Scene &, const QString &)> &visit)
{
    visit(quest.opening, questPlace);
    for (qsizetype index = 0; index < quest.scenes.size(); ++index)
        visit(quest.scenes[index], placeIn(questPlace + ".scenes", index));
}

} // namespace parlour
