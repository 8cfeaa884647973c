// The device's settings and remembered choices, by name.
#pragma once

#include "storage/database.h"

#include <QJsonObject>

namespace parlour {

class SettingRepository
{
public:
    explicit SettingRepository(Database &database)
        : m_database(database)
    {}

    Reply<QJsonObject> all();
    /// Undefined if it was never set.
    Reply<QJsonValue> get(const QString &name);
    Reply<Done> set(const QString &name, const QJsonValue &value);

private:
    Database &m_database;
};

/// For work that is already on the database thread.
QJsonValue readSetting(Sql &sql, const QString &name);
void writeSetting(Sql &sql, const QString &name, const QJsonValue &value);

} // namespace parlour
