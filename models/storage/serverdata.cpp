#include "storage/serverdata.h"

#include "packs/tr.h"
#include "storage/keeper.h"
#include "storage/migrations.h"
#include "storage/sqlitefile.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QUrl>

using namespace std::chrono_literals;

namespace parlour {

namespace {

/// Each server shares this PostgreSQL advisory lock for as long as it is connected.
constexpr int serversLock = 0x50'4C'52'53;

class ServerData final : public DataSource
{
public:
    ServerData(QString location, IfMissing ifMissing)
        : m_location(std::move(location))
        , m_shredder(m_location)
    {
        try {
            connect(ifMissing);
        } catch (const StorageFailure &failure) {
            m_opening = {
                Condition::Unusable,
                Tr::tr("Cannot open %1: %2.").arg(nameOfLocation(m_location), failure.message)};
        }
    }

    ~ServerData() override
    {
        if (m_sql)
            m_shredder.finish(*m_sql);
    }

    Sql &sql() override
    {
        if (!m_sql || !m_sql->isOpen())
            reconnect();
        return *m_sql;
    }

    Opening opening() const override { return m_opening; }

    void shred() override
    {
        if (!isPostgresUrl(m_location))
            m_shredder.shred(sql());
    }

    QString explain(const StorageFailure &failure) override
    {
        return failure.code == 0 ? failure.message
                                 : Tr::tr("The database failed: %1.").arg(failure.message);
    }

private:
    // After a try that took long, all the work that has queued up meanwhile fails at once.
    void reconnect()
    {
        if (!m_rest.hasExpired())
            throw m_lastFailure;
        const QDeadlineTimer quick(1s);
        try {
            connect(IfMissing::Refuse);
        } catch (const StorageFailure &failure) {
            m_lastFailure = {failure.message, -1};
            m_rest = QDeadlineTimer(quick.hasExpired() ? 2s : 0s);
            throw m_lastFailure;
        }
    }

    void connect(IfMissing ifMissing)
    {
        m_sql.reset();
        std::unique_ptr<Sql> sql =
            isPostgresUrl(m_location) ? openPostgres(ifMissing) : openFile(ifMissing);
        claim(*sql, Keeper::Server);
        m_sql = std::move(sql);
    }

    void noteIfMissing(bool missing, IfMissing ifMissing)
    {
        if (missing && ifMissing == IfMissing::Refuse)
            throw StorageFailure{Tr::tr("there is no database of Parlour’s there. Check its name, "
                                        "or start the server once to make one")};
        m_opening.isNew = missing;
    }

    std::unique_ptr<Sql> openPostgres(IfMissing ifMissing)
    {
        const QUrl url(m_location);
        if (!url.isValid())
            throw StorageFailure{Tr::tr("the postgres:// URL is not valid")};
        auto sql = std::make_unique<Sql>(url);
        noteIfMissing(schemaVersion(*sql) == 0, ifMissing);
        refuseIfNewer(*sql);
        migrate(*sql, migrations());
        sql->value(QString("SELECT pg_advisory_lock_shared(%1)").arg(serversLock));
        return sql;
    }

    std::unique_ptr<Sql> openFile(IfMissing ifMissing)
    {
        const QFileInfo file(m_location);
        noteIfMissing(!file.exists(), ifMissing);
        if (file.exists()) {
            const StorageFailure empty{
                Tr::tr("it holds nothing of Parlour’s. If it once did, restore a backup. To start "
                       "afresh, delete it")};
            if (file.size() == 0)
                throw empty;
            Sql look(m_location, Sql::Access::ReadOnly);
            if (schemaVersion(look) == 0)
                throw empty;
            refuseIfNewer(look);
            if (keeperOf(look) == Keeper::App)
                throw StorageFailure{Tr::tr("it holds the app’s data, not a server’s")};
        }
        file.dir().mkpath(".");
        return openSqlite(m_location, Sql::Access::Shared);
    }

    QString m_location;
    Shredder m_shredder;
    std::unique_ptr<Sql> m_sql;
    Opening m_opening;
    StorageFailure m_lastFailure;
    QDeadlineTimer m_rest;
};

} // namespace

Database::Opener serverData(const QString &location, IfMissing ifMissing)
{
    return [=] { return std::make_unique<ServerData>(location, ifMissing); };
}

bool isPostgresUrl(const QString &location)
{
    return location.startsWith("postgres://") || location.startsWith("postgresql://");
}

// The password may also be among the options.
QString nameOfLocation(const QString &location)
{
    return isPostgresUrl(location)
             ? QUrl(location).toString(QUrl::RemovePassword | QUrl::RemoveQuery)
             : location;
}

bool isOutdated(const QString &location)
{
    try {
        if (!isPostgresUrl(location) && QFileInfo(location).size() == 0)
            return false;
        const auto sql = isPostgresUrl(location)
                           ? std::make_unique<Sql>(QUrl(location))
                           : std::make_unique<Sql>(location, Sql::Access::ReadOnly);
        const int version = schemaVersion(*sql);
        return version > 0 && version < migrations().size();
    } catch (const StorageFailure &) {
        // Opening it says what is wrong.
        return false;
    }
}

bool isServed(const QString &location)
{
    try {
        if (isPostgresUrl(location))
            return !Sql(QUrl(location))
                        .value(QString("SELECT pg_try_advisory_lock(%1)").arg(serversLock))
                        .toBool();
        if (QFileInfo(location).size() == 0)
            return false;

        // Every connection to a file with a write-ahead log keeps a shared lock on it.
        Sql sql(location);
        sql.value("PRAGMA busy_timeout = 300");
        sql.value("PRAGMA locking_mode = EXCLUSIVE");
        sql.run("BEGIN EXCLUSIVE");
        return false;
    } catch (const StorageFailure &failure) {
        return failure.code == StorageFailure::busy;
    }
}

} // namespace parlour
