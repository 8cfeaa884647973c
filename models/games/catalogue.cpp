#include "games/catalogue.h"

namespace parlour {

// Each is defined in its game's kind.cpp.
GameKind chinKind();
GameKind memoryKind();
GameKind questKind();
GameKind quizKind();
GameKind rockPaperScissorsKind();
GameKind ticTacToeKind();

const QList<GameKind> &catalogue()
{
    static const QList<GameKind> kinds{
        memoryKind(), chinKind(), questKind(), rockPaperScissorsKind(), ticTacToeKind(), quizKind(),
    };
    return kinds;
}

const GameKind *findGame(const QString &id)
{
    const auto found = std::ranges::find(catalogue(), id, &GameKind::id);
    return found == catalogue().end() ? nullptr : &*found;
}

QStringList gameIds()
{
    QStringList ids;
    for (const GameKind &kind : catalogue())
        ids.append(kind.id);
    return ids;
}

const GameMode &modeOf(const QString &game, const QJsonObject &options, qsizetype seats)
{
    static const GameMode unknown;
    const GameKind *kind = findGame(game);
    return kind ? kind->modeFor(options, seats) : unknown;
}

const GameMode &modeOf(const Setup &setup)
{
    return modeOf(setup.game, setup.options, setup.seats.size());
}

QStringList gamesFor(PackKind kind)
{
    QStringList ids = gameIds();
    ids.removeIf([kind](const QString &id) { return !findGame(id)->takes(kind); });
    std::ranges::stable_partition(
        ids, [kind](const QString &id) { return findGame(id)->packKinds.first() == kind; });
    return ids;
}

QList<RoomGame> gamesForRoom(qsizetype players)
{
    QList<RoomGame> games;
    for (const GameKind &kind : catalogue()) {
        for (const GameMode &mode : kind.modes) {
            if (mode.forRooms)
                games.append({kind.id, mode, players <= mode.mostSeats});
        }
    }
    std::ranges::stable_sort(games, {}, [players](const RoomGame &game) {
        return std::pair(!game.fits, game.mode.dropIn == (players >= 2 && players <= 4));
    });
    return games;
}

} // namespace parlour
