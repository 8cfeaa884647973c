#include "games/probes.h"
#include "games/tictactoe/view.h"
#include "support/fixtures.h"

namespace parlour::test {

namespace {

Probe ticTacToeProbe()
{
    const auto randomMove = [](const QJsonObject &view, Rng &rng) {
        const QString boards = boutIn(view)["boards"].toString("+");
        const int board = rng.chance(80) ? int(boards.indexOf('+')) : rng.below(boards.size());
        return json::write(tictactoe::Move{9 * board + rng.between(-1, 9)});
    };
    const auto leak = [](const Match &match, Viewer viewer) -> QString {
        const QJsonValue watched = boutIn(match.game().view({}));
        return watched.isUndefined() || boutIn(match.game().view(viewer)) == watched
                 ? QString()
                 : "more than a spectator sees";
    };
    return {{setupOf("tictactoe", "{'ultimate': true}", {"", ""}),
             setupOf("tictactoe", "{'knockout': true}", {"", "", ""}),
             setupOf("tictactoe", "{}", {"", ""})},
            nullptr,
            randomMove,
            leak};
}

const bool ticTacToeAdded = addProbe("tictactoe", ticTacToeProbe);

} // namespace

} // namespace parlour::test
