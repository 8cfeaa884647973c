#include "storage/serverdata.h"

#include "packs/tr.h"
#include "storage/migrations.h"

#include <QDir>
#include <QUrl>

namespace parlour {

namespace {

/// Each server shares this PostgreSQL advisory lock for as long as it is connected.
constexpr int serversLock = 0x50'4C'52'53;

bool isPostgresUrl(const QString &location)
{
    return location.startsWith("postgres://") || location.startsWith("postgresql://");
}

class ServerData final : public DataSource
{
public:
    explicit ServerData(QString location)
        : m_location(std::move(location))
    {
        try {
            connect();
        } catch (const StorageFailure &failure) {
            m_opening = {Condition::Unusable,
                         Tr::tr("Cannot open %1: %2.").arg(name(), failure.message)};
        }
    }

    Sql &sql() override
    {
        if (!m_sql || !m_sql->isOpen())
            connect();
        return *m_sql;
    }

    Opening opening() const override { return m_opening; }

    QString explain(const StorageFailure &failure) override
    {
        return failure.code == 0 ? failure.message
                                 : Tr::tr("The database failed: %1.").arg(failure.message);
    }

private:
    bool isPostgres() const { return isPostgresUrl(m_location); }

    /// Without the password, which may also be among the options.
    QString name() const
    {
        return isPostgres() ? QUrl(m_location).toString(QUrl::RemovePassword | QUrl::RemoveQuery)
                            : m_location;
    }

    static void refuseIfNewer(Sql &sql)
    {
        if (schemaVersion(sql) > migrations().size())
            throw StorageFailure{Tr::tr("it was written by a newer Parlour, and is left as it is")};
    }

    void connect()
    {
        m_sql.reset();
        if (isPostgres()) {
            const QUrl url(m_location);
            if (!url.isValid())
                throw StorageFailure{Tr::tr("the postgres:// URL is not valid")};
            auto sql = std::make_unique<Sql>(url);
            refuseIfNewer(*sql);
            migrate(*sql, migrations());
            sql->value(QString("SELECT pg_advisory_lock_shared(%1)").arg(serversLock));
            m_sql = std::move(sql);
            return;
        }

        if (QFile::exists(m_location)) {
            Sql look(m_location, Sql::Access::ReadOnly);
            refuseIfNewer(look);
        }
        QFileInfo(m_location).dir().mkpath(".");
        m_sql = openSqlite(m_location, Sql::Access::Shared);
    }

    QString m_location;
    std::unique_ptr<Sql> m_sql;
    Opening m_opening;
};

} // namespace

Database::Opener serverData(const QString &location)
{
    return [location] { return std::make_unique<ServerData>(location); };
}

bool isServed(const QString &location)
{
    constexpr int sqliteBusy = 5;
    try {
        if (isPostgresUrl(location))
            return !Sql(QUrl(location))
                        .value(QString("SELECT pg_try_advisory_lock(%1)").arg(serversLock))
                        .toBool();
        if (!QFile::exists(location))
            return false;

        // Every connection to a file with a write-ahead log keeps a shared lock on it.
        Sql sql(location);
        sql.value("PRAGMA busy_timeout = 300");
        sql.value("PRAGMA locking_mode = EXCLUSIVE");
        sql.run("BEGIN EXCLUSIVE");
        return false;
    } catch (const StorageFailure &failure) {
        return failure.code == sqliteBusy;
    }
}

} // namespace parlour
