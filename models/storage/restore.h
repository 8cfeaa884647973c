// Puts a backup in the place of what is stored. These wait. The backup is only read, so it may be
// on read-only media. One that is damaged, newer or the other keeper's changes nothing.
#pragma once

#include "storage/database.h"
#include "storage/keeper.h"

namespace parlour {

/// Call it before the SQLite file is opened. If that is damaged it is set aside, and its new path
/// is returned.
Expected<QString> makeWayFor(const QString &backup, Keeper keeper, const QString &databaseFile);

/// If the database held anything of anyone's, that is backed up first, and the path is returned. It
/// is beside the backup or, if nothing can be written there, in `dataFolder`, which also has the
/// app's drafts.
Expected<QString> restoreFrom(Database &database, const QString &backup, Keeper keeper,
                              const QString &dataFolder);

} // namespace parlour
