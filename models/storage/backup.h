// Copies all of a database into another, in either dialect. These wait for both.
#pragma once

#include "storage/database.h"

namespace parlour {

/// Every table, each after those that it refers to.
QStringList tableNames();

/// Writes a snapshot to a new SQLite file. Others may write to the database meanwhile.
Expected<Done> backUpTo(Database &database, const QString &file);
/// The same for an SQLite file that another program has open.
Expected<Done> backUpTo(const QString &liveFile, const QString &file);

/// Whose data a database holds.
enum class Keeper { App, Server };

/// Replaces all that the database holds with an SQLite file's contents, in one transaction. If it
/// held anything of anyone's, that is first backed up beside the file, and the path is returned.
/// A file that is plainly the other keeper's is refused.
Expected<QString> restoreFrom(Database &database, const QString &file, Keeper keeper);

} // namespace parlour
