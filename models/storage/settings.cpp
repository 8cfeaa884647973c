#include "storage/settings.h"

#include "packs/json.h"

namespace parlour {

namespace {

/// A value is stored inside an object, as QJsonDocument takes no bare numbers or text.
QJsonValue unwrapped(const QVariant &stored)
{
    if (stored.isNull())
        return QJsonValue::Undefined;
    const Expected<QJsonObject> wrapper = json::parse(stored.toByteArray());
    if (!wrapper)
        qWarning("A damaged setting has gone back to its default. %s",
                 qUtf8Printable(wrapper.error().message));
    return wrapper ? wrapper->value("value") : QJsonValue::Undefined;
}

} // namespace

Reply<QJsonObject> SettingRepository::all()
{
    return m_database.run([](Sql &sql) {
        QJsonObject settings;
        for (const Sql::Row &row : sql.rows("SELECT name, value FROM settings"))
            settings.insert(row[0].toString(), unwrapped(row[1]));
        return settings;
    });
}

Reply<QJsonValue> SettingRepository::get(const QString &name)
{
    return m_database.run([name](Sql &sql) { return readSetting(sql, name); });
}

Reply<Done> SettingRepository::set(const QString &name, const QJsonValue &value)
{
    return m_database.run([=](Sql &sql) {
        writeSetting(sql, name, value);
        return Done();
    });
}

QJsonValue readSetting(Sql &sql, const QString &name)
{
    return unwrapped(sql.value("SELECT value FROM settings WHERE name = ?", {name}));
}

void writeSetting(Sql &sql, const QString &name, const QJsonValue &value)
{
    sql.run("INSERT INTO settings VALUES (?, ?) "
            "ON CONFLICT (name) DO UPDATE SET value = excluded.value",
            {name, QString::fromUtf8(json::compact({{"value", value}}))});
}

} // namespace parlour
