#include "storage/sql.h"

#include "packs/tr.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrlQuery>
#include <QUuid>

namespace parlour {

namespace {

StorageFailure failureFrom(const QSqlError &error, Sql::Dialect dialect)
{
    const QString text = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    if (dialect == Sql::Dialect::SQLite)
        return {text, error.nativeErrorCode().toInt() & 0xff};

    // PostgreSQL's further lines may quote the values.
    return {text.section('\n', 0, 0).simplified(), -1};
}

} // namespace

Sql::Sql(const QString &file, Access access)
    : m_name(newId())
    , m_dialect(Dialect::SQLite)
    , m_access(access)
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
    database.setDatabaseName(file);
    if (access == Access::ReadOnly)
        database.setConnectOptions("QSQLITE_OPEN_READONLY");
    open(database);
}

Sql::Sql(const QUrl &postgres)
    : m_name(newId())
    , m_dialect(Dialect::PostgreSQL)
{
    if (!QSqlDatabase::isDriverAvailable("QPSQL"))
        throw StorageFailure{Tr::tr("Qt’s PostgreSQL driver is not installed"), -1};

    // A host that has vanished is given up after five seconds, even in the middle of a query.
    QStringList options{"connect_timeout=5",  "tcp_user_timeout=5000",
                        "keepalives_idle=2",  "keepalives_interval=1",
                        "keepalives_count=3", "options='-c client_min_messages=error'"};
    for (auto [name, value] : QUrlQuery(postgres).queryItems(QUrl::FullyDecoded))
        options.append(name + "='" + value.replace('\\', "\\\\").replace('\'', "\\'") + '\'');

    QSqlDatabase database = QSqlDatabase::addDatabase("QPSQL", m_name);
    database.setHostName(postgres.host());
    database.setPort(postgres.port());
    database.setUserName(postgres.userName());
    database.setPassword(postgres.password());
    database.setDatabaseName(postgres.path().mid(1));
    database.setConnectOptions(options.join(';'));
    open(database);
}

void Sql::open(QSqlDatabase &database)
{
    if (database.open())
        return;

    const StorageFailure failure = failureFrom(database.lastError(), m_dialect);
    database = {};
    close();
    throw failure;
}

bool Sql::isOpen() const
{
    return QSqlDatabase::database(m_name, false).isOpen();
}

void Sql::command(const QString &statement)
{
    if (m_dialect == Dialect::SQLite) {
        run(statement);
        return;
    }
    if (QSqlQuery query(QSqlDatabase::database(m_name, false)); !query.exec(statement))
        throw failureFrom(query.lastError(), m_dialect);
}

Sql::~Sql()
{
    close();
}

void Sql::close()
{
    m_prepared.clear();
    QSqlDatabase::removeDatabase(m_name);
}

QSqlQuery &Sql::execute(const QString &statement, const QVariantList &values)
{
    std::shared_ptr<QSqlQuery> query = m_prepared.value(statement);
    if (!query) {
        query = std::make_shared<QSqlQuery>(QSqlDatabase::database(m_name, false));
        query->setForwardOnly(m_dialect == Dialect::SQLite);
        if (!query->prepare(statement))
            throw failureFrom(query->lastError(), m_dialect);
        m_prepared.insert(statement, query);
    }

    for (int i = 0; i < values.size(); ++i) {
        const bool nullText =
            values[i].typeId() == QMetaType::QString && values[i].toString().isNull();
        query->bindValue(i, nullText ? QString("") : values[i]);
    }
    if (!query->exec())
        throw failureFrom(query->lastError(), m_dialect);
    return *query;
}

int Sql::run(const QString &statement, const QVariantList &values)
{
    QSqlQuery &query = execute(statement, values);
    const int changed = query.numRowsAffected();
    query.finish();
    return changed;
}

QList<Sql::Row> Sql::rows(const QString &statement, const QVariantList &values)
{
    QSqlQuery &query = execute(statement, values);
    const int columns = query.record().count();

    QList<Row> found;
    while (query.next()) {
        Row &row = found.emplace_back(columns);
        for (int column = 0; column < columns; ++column)
            row[column] = query.isNull(column) ? QVariant() : query.value(column);
    }

    const QSqlError error = query.lastError();
    query.finish();
    if (error.isValid())
        throw failureFrom(error, m_dialect);
    return found;
}

QVariant Sql::value(const QString &statement, const QVariantList &values)
{
    return rows(statement, values).value(0).value(0);
}

void Sql::transact(const std::function<void()> &work)
{
    // A reader cannot wait to become a writer once another process has written.
    command(QLatin1String(m_access == Access::Shared ? "BEGIN IMMEDIATE" : "BEGIN"));
    try {
        work();
        command("COMMIT");
    } catch (const StorageFailure &) {
        // After some failures SQLite has rolled back already, so this one may fail too.
        if (isOpen())
            QSqlDatabase::database(m_name, false).rollback();
        throw;
    }
}

void Sql::becomeReader()
{
    command("COMMIT");
    command("BEGIN");
}

bool Sql::tentatively(const std::function<bool()> &work)
{
    command("SAVEPOINT tentative");
    const bool kept = work();
    if (!kept)
        command("ROLLBACK TO tentative");
    command("RELEASE tentative");
    return kept;
}

QString newId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace parlour
