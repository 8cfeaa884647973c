// What comes of a request to a room.
#pragma once

#include "games/game.h"

#include <functional>

namespace parlour::host {

/// Empty if it was carried out. A refusal has changed nothing.
using Objection = std::optional<Refusal>;

/// For a request that may have to wait for the database. It is called once.
using Answer = std::function<void(const Objection &)>;

} // namespace parlour::host
