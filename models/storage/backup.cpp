#include "storage/backup.h"

#include "packs/tr.h"
#include "storage/migrations.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTemporaryDir>

namespace parlour {

namespace {

struct Table
{
    QString name;
    QString key;
    /// The database numbers its rows, and never gives a number twice.
    bool numbered = false;
};

const QList<Table> &tables()
{
    static const QList<Table> all{{"settings", "name"},
                                  {"profiles", "id"},
                                  {"media", "hash"},
                                  {"packs", "revision"},
                                  {"pack_items", "revision, number"},
                                  {"pack_media", "revision, path"},
                                  {"matches", "id"},
                                  {"entries", "match_id, number"},
                                  {"seats", "match_id, seat"},
                                  {"accounts", "id", true},
                                  {"tokens", "hash"},
                                  {"classic_games", "id", true},
                                  {"uptime", "elapsed"},
                                  {"rooms", "code"},
                                  {"chat", "room, number"},
                                  {"venues", "id"},
                                  {"venue_scores", "venue, id"},
                                  {"usage", "day, hour, game"}};
    return all;
}

bool isPostgres(const Sql &sql)
{
    return sql.dialect() == Sql::Dialect::PostgreSQL;
}

QString placeholders(qsizetype count)
{
    return '(' + QStringList(count, "?").join(", ") + ')';
}

// A page at a time, by key, so that memory does not grow with the table.
void copyRows(Sql &from, Sql &to, const Table &table)
{
    const qsizetype keys = table.key.count(',') + 1;
    const int page = table.name == "media" ? 8 : 2000;
    const QString insert = "INSERT INTO " + table.name
                         + QLatin1String(isPostgres(to) ? " OVERRIDING SYSTEM VALUE" : "")
                         + " VALUES ";

    for (QVariantList last;;) {
        const QString after =
            last.isEmpty() ? QString() : " WHERE (" + table.key + ") > " + placeholders(keys);
        QStringList order;
        for (qsizetype column = 1; column <= keys; ++column)
            order.append(QString::number(column));
        const QList<Sql::Row> rows =
            from.rows(QString("SELECT %1, %2.* FROM %2%3 ORDER BY %4 LIMIT %5")
                          .arg(table.key, table.name, after, order.join(", "))
                          .arg(page),
                      last);

        for (const Sql::Row &row : rows)
            to.run(insert + placeholders(row.size() - keys), row.mid(keys));
        if (rows.size() < page)
            return;
        last = rows.last().first(keys);
    }
}

void copyLastNumber(Sql &from, Sql &to, const QString &table)
{
    const QVariant last =
        isPostgres(from) ? from.value(
            "SELECT pg_sequence_last_value(pg_get_serial_sequence(?, 'id')::regclass)", {table})
                         : from.value("SELECT seq FROM sqlite_sequence WHERE name = ?", {table});
    if (last.toLongLong() < 1)
        return;

    if (isPostgres(to)) {
        to.value("SELECT setval(pg_get_serial_sequence(?, 'id'), ?)", {table, last});
    } else {
        to.run("DELETE FROM sqlite_sequence WHERE name = ?", {table});
        to.run("INSERT INTO sqlite_sequence VALUES (?, ?)", {table, last});
    }
}

/// Both are inside a transaction.
void copyAll(Sql &from, Sql &to)
{
    for (auto table = tables().rbegin(); table != tables().rend(); ++table)
        to.run("DELETE FROM " + table->name);
    for (const Table &table : tables()) {
        copyRows(from, to, table);
        if (table.numbered)
            copyLastNumber(from, to, table.name);
    }
}

/// It gets its name only when it is whole.
void writeNew(const QString &file, const std::function<void(const QString &)> &write)
{
    if (QFileInfo::exists(file))
        throw StorageFailure{Tr::tr("%1 exists already. Choose another name.").arg(file)};

    const QTemporaryDir scratch(file + ".partial");
    if (!scratch.isValid())
        throw StorageFailure{Tr::tr("%1 cannot be written: %2.").arg(file, scratch.errorString())};

    QFile made(scratch.filePath("backup.db"));
    write(made.fileName());
    if (!made.setPermissions(QFile::ReadOwner | QFile::WriteOwner) || !made.rename(file))
        throw StorageFailure{Tr::tr("%1 cannot be written: %2.").arg(file, made.errorString())};
}

void snapshot(Sql &from, const QString &file)
{
    writeNew(file, [&](const QString &path) {
        const std::unique_ptr<Sql> to = openSqlite(path);
        to->transact([&] { copyAll(from, *to); });
        to->value("PRAGMA journal_mode = DELETE");
    });
}

/// A copy in the scratch folder, checked and brought up to this release's schema.
std::unique_ptr<Sql> openBackup(const QString &file, const QTemporaryDir &scratch)
{
    try {
        if (!QFileInfo(file).isFile())
            throw StorageFailure{Tr::tr("there is no such file")};
        Sql original(file, Sql::Access::ReadOnly);
        if (schemaVersion(original) == 0 || original.value("PRAGMA quick_check") != "ok")
            throw StorageFailure{Tr::tr("it is damaged, or is not Parlour’s")};
        if (schemaVersion(original) > migrations().size())
            throw StorageFailure{Tr::tr("it was written by a newer Parlour, and is left as it is")};

        original.run("VACUUM INTO ?", {scratch.filePath("copy.db")});
        return openSqlite(scratch.filePath("copy.db"));
    } catch (const StorageFailure &failure) {
        throw StorageFailure{Tr::tr("Cannot open %1: %2.").arg(file, failure.message)};
    }
}

// Only a server has accounts, and only the app has players without one.
void checkKeeper(Sql &backup, const QString &file, Keeper keeper)
{
    const bool hasAccounts = backup.value("SELECT COUNT(*) FROM accounts").toInt() > 0;
    if (keeper == Keeper::App && hasAccounts)
        throw StorageFailure{Tr::tr("%1 is a server’s backup, not the app’s.").arg(file)};
    if (keeper == Keeper::Server && !hasAccounts
        && backup.value("SELECT COUNT(*) FROM profiles WHERE name <> ''").toInt() > 0)
        throw StorageFailure{Tr::tr("%1 is the app’s backup, not a server’s.").arg(file)};
}

bool holdsAnyonesData(Sql &sql)
{
    return sql.value(R"(SELECT (SELECT COUNT(*) FROM matches) + (SELECT COUNT(*) FROM venues)
        + (SELECT COUNT(*) FROM venue_scores) + (SELECT COUNT(*) FROM usage)
        + (SELECT COUNT(*) FROM profiles WHERE name <> '')
        + (SELECT COUNT(*) FROM packs WHERE built_in = 0)
        + (SELECT COUNT(*) FROM settings WHERE name <> 'builtInPacks'))")
               .toLongLong()
         > 0;
}

} // namespace

QStringList tableNames()
{
    QStringList names;
    for (const Table &table : tables())
        names.append(table.name);
    return names;
}

Expected<Done> backUpTo(Database &database, const QString &file)
{
    return database
        .run([file](Sql &sql) {
            if (isPostgres(sql))
                sql.command("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
            else
                sql.becomeReader();
            snapshot(sql, file);
            return Done();
        })
        .wait();
}

Expected<Done> backUpTo(const QString &liveFile, const QString &file)
{
    try {
        if (!QFileInfo::exists(liveFile))
            return Error{
                Tr::tr("Cannot open %1: %2.").arg(liveFile, Tr::tr("there is no such file"))};
        writeNew(file, [&](const QString &path) {
            Sql(liveFile, Sql::Access::ReadOnly).run("VACUUM INTO ?", {path});
        });
        return Done();
    } catch (const StorageFailure &failure) {
        return Error{failure.message};
    }
}

Expected<QString> restoreFrom(Database &database, const QString &file, Keeper keeper)
{
    return database
        .change([file, keeper](Sql &sql) {
            const QTemporaryDir scratch;
            if (!scratch.isValid())
                throw StorageFailure{scratch.errorString()};
            const std::unique_ptr<Sql> from = openBackup(file, scratch);
            checkKeeper(*from, file, keeper);

            if (isPostgres(sql))
                sql.command("LOCK TABLE " + tableNames().join(", ") + " IN EXCLUSIVE MODE");
            QString replaced;
            if (holdsAnyonesData(sql)) {
                replaced = file + ".replaced-"
                         + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmsszzz");
                snapshot(sql, replaced);
            }
            copyAll(*from, sql);
            return replaced;
        })
        .wait();
}

} // namespace parlour
