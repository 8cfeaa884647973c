// The database's schema, as numbered steps. A released step never changes: add another.
#pragma once

#include "storage/sql.h"

namespace parlour {

/// The statements that lead from one version to the next, in SQLite's words.
using Migration = QStringList;

/// Step n, counted from 1, gives version n.
const QList<Migration> &migrations();

/// 0 for an empty database.
int schemaVersion(Sql &sql);

void refuseIfNewer(Sql &sql);

inline const QString beforeMigration = ".before-v";

/// Runs the missing steps in one transaction. If it is an SQLite `file` that has a version, it is
/// first copied to `file`.before-vN.
void migrate(Sql &sql, const QList<Migration> &steps, const QString &file = {});

/// Opens an SQLite file, or makes one for its owner alone, and brings it up to date.
std::unique_ptr<Sql> openSqlite(const QString &file, Sql::Access access = Sql::Access::ReadWrite);

} // namespace parlour
