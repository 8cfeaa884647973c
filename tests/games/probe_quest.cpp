#include "games/probes.h"
#include "games/quest/view.h"
#include "support/fixtures.h"

namespace parlour::test {

namespace {

Probe questProbe()
{
    const PackPointer pack = share(exampleCampaign());
    const auto randomMove = [](const QJsonObject &view, Rng &rng) {
        if (view.contains("vote"))
            return json::write(quest::Vote{rng.between(-1, 2)});
        return json::write(quest::Move{quest::Action(rng.below(4)), rng.between(-1, 2)});
    };

    const auto leak = [pack](const Match &match, Viewer viewer) -> QString {
        const QString text = textOf(match, viewer);
        for (const campaign::Quest &quest : pack->campaign.quests) {
            for (const campaign::Choice &choice : quest.opening.choices) {
                if (text.contains(choice.consequence.result)
                    && !text.contains("\"chosen\":\"" + choice.description))
                    return "the result of " + choice.id;
            }
        }
        return {};
    };
    return {{setupOf("quest", "{}"),
             setupOf("quest", "{'vote': true, 'seconds': 10}", {"", "", "", ""}),
             setupOf("quest", "{'class': 'otter'}")},
            pack,
            randomMove,
            leak};
}

const bool questAdded = addProbe("quest", questProbe);

} // namespace

} // namespace parlour::test
