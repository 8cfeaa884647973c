// Checking a story. It comes from quest files, never from a sheet or loose pictures.
#include "authoring/campaignchecks.h"
#include "authoring/kinds/kindtools.h"
#include "games/quest/defaults.h"
#include "packs/tr.h"

namespace parlour {

namespace {

void checkStoryTexts(const campaign::Campaign &story, Findings &findings)
{
    const auto needText = [&](const auto &parts, const QString &list, const QString &key,
                              auto text) {
        for (qsizetype index = 0; index < parts.size(); ++index) {
            if (std::invoke(text, parts[index]).trimmed().isEmpty())
                findings.error(placeIn(list, index) + '.' + key,
                               Tr::tr("Players see this, so it must not be empty."));
        }
    };

    using namespace campaign;
    needText(story.stats, "stats", "name", &Stat::name);
    needText(story.classes, "classes", "name", &HeroClass::name);
    needText(story.items, "items", "name", &Item::name);
    needText(story.deeds, "deeds", "name", &Deed::name);
    needText(story.quests, "quests", "title", &Quest::title);
    needText(story.endings, "endings", "title", &Ending::title);
    for (qsizetype index = 0; index < story.quests.size(); ++index) {
        const Quest &quest = story.quests[index];
        const QString place = placeIn("quests", index);
        needText(quest.opening.choices, place + ".choices", "description", &Choice::description);
        for (qsizetype scene = 0; scene < quest.scenes.size(); ++scene)
            needText(quest.scenes[scene].choices, placeIn(place + ".scenes", scene) + ".choices",
                     "description", &Choice::description);
    }
}

void checkStory(const Pack &pack, const ExplorerLimits &limits, const CarryOn &carryOn,
                CheckReport &report)
{
    checkStoryTexts(pack.campaign, report.findings);
    checkReferences(pack.campaign, report.findings);
    report.exploration = explore(pack.campaign, limits, report.findings, carryOn);
}

} // namespace

KindTools campaignTools()
{
    return {.check = checkStory, .prepareBlank = [](Pack &pack) {
                pack.campaign.stats = quest::withDefaults({}).stats;
            }};
}

} // namespace parlour
