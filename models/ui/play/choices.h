// What a lobby has chosen, as QML hands it over: {game, options, pack, players, bots}.
// `players` are from a SeatChoice. `bots` are kinds of bot, for a game with no people.
#pragma once

#include "net/protocol/messages.h"

#include <QVariantMap>

namespace parlour {

/// Empty if the choices name nobody.
QList<PlayerId> playersIn(const QVariantMap &choices);

/// For a room, where every person's seat is open to whoever comes.
protocol::GameChoice gameChoiceFrom(const QVariantMap &choices);

} // namespace parlour
