// What is done to an SQLite file as a whole. Every function throws StorageFailure.
#pragma once

#include "packs/scratchfolder.h"
#include "storage/sql.h"

namespace parlour {

bool showsDamage(const StorageFailure &failure);

/// Reads all of it. A file that has lost all of its contents is damaged too.
bool isDamaged(const QString &file);

/// Renames it to damaged-DATE.db, and returns that path.
QString setAside(const QString &file);

/// A copy to work on, for a file that must stay as it is or cannot be written to. Where the system
/// allows, the copy has no name on the disk, so that not even a kill leaves it behind.
class DatabaseCopy
{
public:
    explicit DatabaseCopy(const QString &file);

    Sql &sql() { return *m_sql; }
    /// Brings it up to this release's schema.
    void update();

private:
    ScratchFolder m_scratch;
    std::unique_ptr<Sql> m_sql;
};

/// Clears what has been deleted out of a file's bytes, its log, and the copies made by migrations.
class Shredder
{
public:
    explicit Shredder(QString file)
        : m_file(std::move(file))
    {}

    void shred(Sql &sql);
    /// Call it before the file is closed. It does not throw.
    void finish(Sql &sql);

private:
    QString m_file;
    bool m_rewriteDue = false;
};

/// Empties the write-ahead log, which holds deleted text until it is next written over.
void emptyLog(Sql &sql);

} // namespace parlour
