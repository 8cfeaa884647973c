// Whose data a database holds, so that the app's is never restored over a server's.
#pragma once

#include "storage/sql.h"

namespace parlour {

enum class Keeper { App, Server };

constexpr auto jsonNames(Keeper)
{
    return std::array{"app", "server"};
}

/// Marks the database, unless it has a mark.
void claim(Sql &sql, Keeper keeper);

/// Empty if it has no mark, and nothing in it tells.
std::optional<Keeper> keeperOf(Sql &sql);

/// Whether it has more than a new database has.
bool holdsAnyonesData(Sql &sql);

} // namespace parlour
