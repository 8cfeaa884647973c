// Deletes an account, with every trace of it in the rooms.
#pragma once

#include "storage/database.h"

namespace parlour::host {

/// A host that has such a room in memory finds it out of step, and has its people connect again.
/// The account's own place is gone by then.
Reply<Done> eraseAccount(Database &database, const QString &profileId);

} // namespace parlour::host
