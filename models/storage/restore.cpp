#include "storage/restore.h"

#include "packs/tr.h"
#include "storage/backup.h"
#include "storage/draftfiles.h"
#include "storage/migrations.h"
#include "storage/sqlitefile.h"
#include "storage/tablecopy.h"

#include <QDateTime>

namespace parlour {

namespace {

std::unique_ptr<DatabaseCopy> openBackup(const QString &file)
{
    try {
        if (!QFileInfo(file).isFile())
            throw StorageFailure{Tr::tr("there is no such file")};
        auto copy = std::make_unique<DatabaseCopy>(file);
        if (schemaVersion(copy->sql()) == 0 || copy->sql().value("PRAGMA quick_check") != "ok")
            throw StorageFailure{Tr::tr("it is damaged, or is not Parlour’s")};
        refuseIfNewer(copy->sql());
        copy->update();
        return copy;
    } catch (const StorageFailure &failure) {
        throw StorageFailure{Tr::tr("Cannot open %1: %2.").arg(file, failure.message)};
    }
}

void checkKeeper(Sql &backup, const QString &file, Keeper keeper, bool replacesData)
{
    const std::optional<Keeper> found = keeperOf(backup);
    if (keeper == Keeper::App && found == Keeper::Server)
        throw StorageFailure{Tr::tr("%1 is a server’s backup, not the app’s.").arg(file)};
    if (keeper == Keeper::Server && found == Keeper::App)
        throw StorageFailure{Tr::tr("%1 is the app’s backup, not a server’s.").arg(file)};
    if (keeper == Keeper::Server && !found && replacesData)
        throw StorageFailure{
            Tr::tr("No server has ever run on %1, so it cannot replace a server’s data.")
                .arg(file)};
}

QString keepWhatIsThere(Sql &sql, const QString &backup, const QString &dataFolder,
                        const QString &drafts)
{
    QString kept =
        backup + ".replaced-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmsszzz");
    try {
        writeBackup(sql, kept, drafts);
    } catch (const StorageFailure &) {
        kept = QDir(dataFolder).filePath(QFileInfo(kept).fileName());
        QDir(dataFolder).mkpath(".");
        writeBackup(sql, kept, drafts);
    }
    return kept;
}

/// Those that were there are in the backup of what was replaced.
void replaceDrafts(Sql &backup, const QString &dataFolder)
{
    const QString drafts = draftsFolderIn(dataFolder);
    const ScratchFolder unpacked(dataFolder);
    if (!unpacked.isValid())
        throw StorageFailure{unpacked.errorString()};
    unpackDrafts(backup, unpacked.path());
    if (!QDir(drafts).removeRecursively() || !QDir().rename(unpacked.path(), drafts))
        throw StorageFailure{Tr::tr("%1 cannot be written.").arg(drafts)};
}

} // namespace

Expected<QString> makeWayFor(const QString &backup, Keeper keeper, const QString &databaseFile)
{
    try {
        if (!isDamaged(databaseFile))
            return QString();
        checkKeeper(openBackup(backup)->sql(), backup, keeper, false);
        return setAside(databaseFile);
    } catch (const StorageFailure &failure) {
        return Error{failure.message};
    }
}

Expected<QString> restoreFrom(Database &database, const QString &backup, Keeper keeper,
                              const QString &dataFolder)
{
    const auto work = [=](Sql &sql) {
        const std::unique_ptr<DatabaseCopy> from = openBackup(backup);
        if (sql.dialect() == Sql::Dialect::PostgreSQL)
            sql.command("LOCK TABLE " + tableNames().join(", ") + " IN EXCLUSIVE MODE");

        const QString drafts = keeper == Keeper::App ? draftsFolderIn(dataFolder) : QString();
        const bool inUse = holdsAnyonesData(sql) || (!drafts.isEmpty() && !QDir(drafts).isEmpty());
        checkKeeper(from->sql(), backup, keeper, inUse);
        const QString kept = inUse ? keepWhatIsThere(sql, backup, dataFolder, drafts) : QString();

        copyAllTables(from->sql(), sql);
        claim(sql, keeper);
        sql.run("UPDATE venues SET epoch = ?", {newId()});
        if (keeper == Keeper::App && carriesDrafts(from->sql()))
            replaceDrafts(from->sql(), dataFolder);
        return kept;
    };
    return database.change(work).wait();
}

} // namespace parlour
