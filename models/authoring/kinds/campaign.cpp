// Checking a story. It comes from quest files, never from a sheet or loose pictures.
#include "authoring/campaignchecks.h"
#include "authoring/kinds/kindtools.h"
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
    if (story.beginsOnMap())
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

/// Nothing stands in for what a plain story leaves out.
void checkPlainScene(const campaign::Scene &scene, const QString &place, bool hasMap,
                     Findings &findings)
{
    if (scene.description.trimmed().isEmpty() && scene.image.isEmpty())
        findings.error(place + ".description",
                       Tr::tr("Players see this, so it must not be empty."));
    for (qsizetype index = 0; index < scene.choices.size() && !hasMap; ++index) {
        const campaign::Consequence &after = scene.choices[index].consequence;
        if (after.next.isEmpty() && after.result.trimmed().isEmpty())
            findings.warning(placeIn(place + ".choices", index) + ".next",
                             Tr::tr("Nothing comes after this choice, so the story just stops."));
    }
}

void checkStory(const Pack &pack, const ExplorerLimits &limits, const CarryOn &carryOn,
                CheckReport &report)
{
    checkStoryTexts(pack.campaign, report.findings);
    const campaign::Campaign &story = pack.campaign;
    for (qsizetype index = 0; index < story.quests.size() && story.isPlain(); ++index) {
        forEachScene(story.quests[index], placeIn("quests", index),
                     [&](const campaign::Scene &scene, const QString &place) {
                         checkPlainScene(scene, place, story.beginsOnMap(), report.findings);
                     });
    }
    checkReferences(pack.campaign, report.findings);
    report.exploration = explore(pack.campaign, limits, report.findings, carryOn);
}

} // namespace

KindTools campaignTools()
{
    return {.check = checkStory, .prepareBlank = [](Pack &pack) {
                pack.campaign = {.plain = true, .quests = {{.opening = {.id = "start"}}}};
            }};
}

} // namespace parlour
