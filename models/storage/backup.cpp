#include "storage/backup.h"

#include "packs/scratchfolder.h"
#include "packs/tr.h"
#include "storage/datafolder.h"
#include "storage/draftfiles.h"
#include "storage/migrations.h"
#include "storage/tablecopy.h"

namespace parlour {

namespace {

/// It gets its name only when it is whole.
void writeNew(const QString &file, const std::function<void(const QString &)> &write)
{
    if (QFileInfo::exists(file))
        throw StorageFailure{Tr::tr("%1 exists already. Choose another name.").arg(file)};

    const ScratchFolder scratch(QFileInfo(file).absolutePath());
    if (!scratch.isValid())
        throw StorageFailure{Tr::tr("%1 cannot be written: %2.").arg(file, scratch.errorString())};

    QFile made(scratch.filePath("backup.db"));
    write(made.fileName());
    // A memory stick may have no permissions to set.
    made.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    if (!made.rename(file))
        throw StorageFailure{Tr::tr("%1 cannot be written: %2.").arg(file, made.errorString())};
}

} // namespace

void writeBackup(Sql &from, const QString &file, const QString &drafts)
{
    writeNew(file, [&](const QString &path) {
        const std::unique_ptr<Sql> to = openSqlite(path);
        to->transact([&] {
            copyAllTables(from, *to);
            if (!drafts.isEmpty())
                packDrafts(*to, drafts);
        });
        to->value("PRAGMA journal_mode = DELETE");
    });
}

Expected<Done> backUpTo(Database &database, const QString &file)
{
    return database
        .run([file](Sql &sql) {
            if (sql.dialect() == Sql::Dialect::PostgreSQL)
                sql.command("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
            else
                sql.becomeReader();
            writeBackup(sql, file);
            return Done();
        })
        .wait();
}

Expected<Done> backUpTo(const QString &dataFolder, const QString &file)
{
    const QString live = QDir(dataFolder).filePath(DataFolder::fileName);
    if (!QFileInfo::exists(live))
        return Error{Tr::tr("Cannot open %1: %2.").arg(live, Tr::tr("there is no such file"))};
    try {
        writeNew(file, [&](const QString &path) {
            Sql(live, Sql::Access::ReadOnly).run("VACUUM INTO ?", {path});
            Sql backup(path);
            backup.transact([&] { packDrafts(backup, draftsFolderIn(dataFolder)); });
        });
        return Done();
    } catch (const StorageFailure &failure) {
        return Error{failure.message};
    }
}

} // namespace parlour
