// A server's database: an SQLite file or PostgreSQL. Unlike the app, a server never plays on
// without it.
#pragma once

#include "storage/database.h"

namespace parlour {

enum class IfMissing { Make, Refuse };

/// `location` is a file, or a URL that starts with postgres:// or postgresql://. A lost connection
/// is made again when it is next needed. A file that is there but empty is refused.
Database::Opener serverData(const QString &location, IfMissing ifMissing = IfMissing::Make);

bool isPostgresUrl(const QString &location);

/// Without the password.
QString nameOfLocation(const QString &location);

/// Whether another program has it open. False if it cannot be opened at all.
bool isServed(const QString &location);

/// Whether an earlier release wrote it, so that opening it would update it.
bool isOutdated(const QString &location);

} // namespace parlour
