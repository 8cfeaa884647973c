#include "games/catalogue.h"

namespace parlour {

// Each is defined in its game's kind.cpp.
GameKind chinKind();
GameKind memoryKind();
GameKind questKind();
GameKind rockPaperScissorsKind();
GameKind ticTacToeKind();

const QList<GameKind> &catalogue()
{
    static const QList<GameKind> kinds{memoryKind(), chinKind(), questKind(),
                                       rockPaperScissorsKind(), ticTacToeKind()};
    return kinds;
}

const GameKind *findGame(const QString &id)
{
    const auto found = std::ranges::find(catalogue(), id, &GameKind::id);
    return found == catalogue().end() ? nullptr : &*found;
}

int dropInSeats(const QString &game, const QJsonObject &options)
{
    const GameKind *kind = findGame(game);
    return kind && kind->dropInSeats ? kind->dropInSeats(options) : 0;
}

} // namespace parlour
