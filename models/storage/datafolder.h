// Opens the database in a data folder, and finds another way to play when it cannot be used.
// Nothing here deletes or overwrites what the user has stored.
#pragma once

#include "storage/datasource.h"
#include "storage/sqlitefile.h"

#include <QDir>
#include <QLockFile>

namespace parlour {

class DataFolder final : public DataSource
{
public:
    static constexpr char fileName[] = "parlour.db";

    explicit DataFolder(const QString &path);
    ~DataFolder() override;

    /// Whether another Parlour has it open.
    static bool isInUse(const QString &path);

    Sql &sql() override { return m_copy ? m_copy->sql() : *m_sql; }
    Opening opening() const override { return m_opening; }

    void shred() override;

    /// If the failure shows damage, the next start checks the whole file.
    QString explain(const StorageFailure &failure) override;

private:
    QString file() const;
    Opening open();
    Opening openOwnFile();
    Opening openCopy(Opening opening);
    Opening openInMemory(Opening opening);
    Opening tooNew();
    bool makeWritable();
    bool passesCheck(Sql &sql) const;

    QDir m_folder;
    QLockFile m_lock;
    Shredder m_shredder{file()};
    /// It has one of these two.
    std::unique_ptr<DatabaseCopy> m_copy;
    std::unique_ptr<Sql> m_sql;
    Opening m_opening;
};

} // namespace parlour
