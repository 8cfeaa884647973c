// The list of games, which the app, the kiosk, the browser page and the API all follow.
#pragma once

#include "games/gamekind.h"

namespace parlour {

/// In the order of the home page.
const QList<GameKind> &catalogue();

QStringList gameIds();

/// Null if there is no such game.
const GameKind *findGame(const QString &id);

/// See GameKind::modeFor(). For a game that is not in the catalogue, a mode with no id.
const GameMode &modeOf(const QString &game, const QJsonObject &options, qsizetype seats);
const GameMode &modeOf(const Setup &setup);

/// The games that take this kind of pack. Its usual game comes first.
QStringList gamesFor(PackKind kind);

/// One entry of the list from which a room's game is picked.
struct RoomGame
{
    QString game;
    GameMode mode;
    /// There is a seat for everyone who is there, and there are enough of them.
    bool fits = true;

    static void fields(auto &self, auto &&field)
    {
        field("game", self.game);
        field("mode", self.mode.id);
        field("fewest", self.mode.fewestSeats);
        field("most", self.mode.mostSeats);
        field("fits", self.fits);
    }
};

/// Those that fit so many players come first. With fewer than two, more are still to come, and all
/// fit.
QList<RoomGame> gamesForRoom(qsizetype players);

} // namespace parlour
