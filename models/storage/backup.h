// Writes all that is stored to a new SQLite file, while others go on writing to the database.
#pragma once

#include "storage/database.h"

namespace parlour {

/// A server's database, in either dialect. It waits.
Expected<Done> backUpTo(Database &database, const QString &file);

/// The app's database and drafts. It waits.
Expected<Done> backUpTo(const QString &dataFolder, const QString &file);

/// For work that is already on the database thread. `drafts` is a folder, or empty.
void writeBackup(Sql &from, const QString &file, const QString &drafts = {});

} // namespace parlour
