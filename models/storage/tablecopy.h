// Copies all of a database into another, in either dialect.
#pragma once

#include "storage/sql.h"

namespace parlour {

/// Every table, each after those that it refers to.
QStringList tableNames();

/// Replaces what `to` holds. It must be inside a transaction.
void copyAllTables(Sql &from, Sql &to);

} // namespace parlour
