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

} // namespace parlour
