#include "games/probes.h"
#include "games/rps/view.h"
#include "support/fixtures.h"

namespace parlour::test {

namespace {

Probe rpsProbe()
{
    const auto randomMove = [](const QJsonObject &, Rng &rng) {
        return json::write(rps::Move{rps::Hand(rng.below(3))});
    };

    // Had the latest throw been another, nobody else's view may be different.
    const auto leak = [](const Match &match, Viewer viewer) -> QString {
        QList<Entry> log = match.log();
        if (log.isEmpty() || log.last().kind != EntryKind::Move || log.last().seat == viewer)
            return {};
        const rps::Hand thrown = json::read<rps::Move>(log.last().move)->hand;
        log.last().move = json::write(rps::Move{rps::winnerOver(thrown)});
        const Expected<Match> other = Match::replay(match.setup(), nullptr, log);
        return textOf(*other, viewer) == textOf(match, viewer) ? QString() : "a throw";
    };

    return {{setupOf("rps", "{'bestOf': 1}", {"", ""}),
             setupOf("rps", "{'knockout': true, 'bestOf': 1}", QStringList(5, "")),
             setupOf("rps", "{'bestOf': 5}", {"", ""})},
            nullptr,
            randomMove,
            leak};
}

const bool rpsAdded = addProbe("rps", rpsProbe);

} // namespace

} // namespace parlour::test
