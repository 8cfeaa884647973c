#include "storage/datafolder.h"

#include "packs/tr.h"
#include "storage/draftfiles.h"
#include "storage/keeper.h"
#include "storage/migrations.h"

namespace parlour {

namespace {

/// A larger file takes too long to check at every start. It is checked once damage has shown.
constexpr qint64 largestAlwaysChecked = 16 * 1024 * 1024;
constexpr char checkMarker[] = "check-at-start";

constexpr char lockName[] = "parlour.lock";

/// Enough for an app that is closing to let go.
constexpr int lockPatienceMs = 300;

constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

/// Root may write to anything, but the permission still says what the owner wants.
bool mayWrite(const QString &path)
{
    const QFileInfo info(path);
    return info.isWritable() && info.permission(QFile::WriteOwner);
}

/// Takes the lock if it can.
bool isHeld(QLockFile &lock)
{
    // A killed app's process id can linger, so every lock counts as stale. One whose app still runs
    // cannot be removed even so, as the system holds it.
    lock.setStaleLockTime(1);
    return !lock.tryLock(lockPatienceMs) && lock.error() == QLockFile::LockFailedError;
}

} // namespace

bool DataFolder::isInUse(const QString &path)
{
    QLockFile lock(QDir(path).filePath(lockName));
    return isHeld(lock);
}

DataFolder::DataFolder(const QString &path)
    : m_folder(QDir(path).absolutePath())
    , m_lock(m_folder.filePath(lockName))
{
    try {
        m_opening = open();
    } catch (const StorageFailure &failure) {
        m_opening = openInMemory(
            {Condition::Unusable,
             Tr::tr("Parlour cannot open %1: %2. The file is unchanged. You can play, but "
                    "nothing will be saved.")
                 .arg(file(), failure.message)});
    }
}

DataFolder::~DataFolder()
{
    m_shredder.finish(sql());
}

QString DataFolder::file() const
{
    return m_folder.filePath(fileName);
}

Opening DataFolder::open()
{
    if (!makeWritable()) {
        return openCopy({Condition::ReadOnly,
                         Tr::tr("%1 is read-only. You can play and see your scores, but nothing "
                                "new will be saved.")
                             .arg(file())});
    }

    if (isHeld(m_lock)) {
        return openCopy({Condition::InUse,
                         Tr::tr("Parlour is already open in another window. You can play here "
                                "too, but only that one saves.")});
    }

    try {
        return openOwnFile();
    } catch (const StorageFailure &failure) {
        if (!showsDamage(failure))
            throw;
    }

    const QString kept = setAside(file());
    openOwnFile();
    return {Condition::Damaged,
            Tr::tr("Parlour’s saved data is damaged, so it has started afresh. The old file is "
                   "kept as %1.")
                .arg(kept)};
}

bool DataFolder::makeWritable()
{
    if (!m_folder.exists() && m_folder.mkpath("."))
        QFile::setPermissions(m_folder.path(), ownerOnly | QFile::ExeOwner);
    return mayWrite(m_folder.path()) && (!QFile::exists(file()) || mayWrite(file()));
}

Opening DataFolder::openOwnFile()
{
    if (QFile::exists(file())) {
        if (QFileInfo(file()).size() == 0)
            throw StorageFailure{"empty", StorageFailure::corrupt};
        // Read-only, so that closing does not fold the log into a file that must stay as it is.
        Sql look(file(), Sql::Access::ReadOnly);
        if (schemaVersion(look) > migrations().size())
            return tooNew();
        if (!passesCheck(look))
            throw StorageFailure{"damaged", StorageFailure::corrupt};
    }

    m_sql = openSqlite(file());
    m_folder.remove(checkMarker);
    claim(*m_sql, Keeper::App);
    // A backup may have been copied into place by hand.
    if (carriesDrafts(*m_sql))
        unpackDrafts(*m_sql, draftsFolderIn(m_folder.path()));
    return {};
}

Opening DataFolder::openCopy(Opening opening)
{
    auto copy = std::make_unique<DatabaseCopy>(file());
    if (schemaVersion(copy->sql()) > migrations().size())
        return tooNew();
    copy->update();
    m_copy = std::move(copy);
    return opening;
}

Opening DataFolder::openInMemory(Opening opening)
{
    try {
        m_sql = openSqlite(":memory:");
    } catch (const StorageFailure &failure) {
        qFatal("Parlour needs Qt's SQLite driver: %s", qPrintable(failure.message));
    }
    return opening;
}

Opening DataFolder::tooNew()
{
    return openInMemory({Condition::TooNew,
                         Tr::tr("%1 was saved by a newer Parlour, and is left as it is. Update "
                                "Parlour to use it. Until then you can play, but nothing will be "
                                "saved.")
                             .arg(file())});
}

// Only the slow check compares the indexes with their tables.
bool DataFolder::passesCheck(Sql &sql) const
{
    if (m_folder.exists(checkMarker))
        return sql.value("PRAGMA integrity_check(1)") == "ok";
    return QFileInfo(file()).size() > largestAlwaysChecked
        || sql.value("PRAGMA quick_check(1)") == "ok";
}

void DataFolder::shred()
{
    if (m_opening.condition == Condition::Sound || m_opening.condition == Condition::Damaged)
        m_shredder.shred(*m_sql);
}

QString DataFolder::explain(const StorageFailure &failure)
{
    if (failure.code == StorageFailure::full)
        return Tr::tr("The disk is full, so this was not saved. Free some space and play on.");

    if (showsDamage(failure)) {
        if (QFile marker(m_folder.filePath(checkMarker)); marker.open(QIODevice::WriteOnly))
            marker.close();
        return Tr::tr("Parlour’s saved data is damaged. Start Parlour again: it will keep the "
                      "old file and make a new one.");
    }
    if (failure.code != 0)
        return Tr::tr("Parlour could not use its saved data: %1.").arg(failure.message);
    return failure.message;
}

} // namespace parlour
