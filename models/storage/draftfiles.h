// The Studio's drafts are files beside the database. A backup carries them in a table of its own.
// Every function throws StorageFailure.
#pragma once

#include "storage/sql.h"

namespace parlour {

QString draftsFolderIn(const QString &dataFolder);

void packDrafts(Sql &backup, const QString &folder);
bool carriesDrafts(Sql &backup);
/// Takes them out of the backup. A file that is in the folder already stays as it is.
void unpackDrafts(Sql &backup, const QString &folder);

} // namespace parlour
