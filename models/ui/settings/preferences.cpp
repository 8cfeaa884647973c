#include "ui/settings/preferences.h"

#include "storage/settings.h"
#include "ui/bridge/qmlvalues.h"

namespace parlour {

Preferences::Preferences(SettingRepository *settings)
    : m_settings(settings)
{
    if (!settings)
        return;

    settings->all().then(this, [this](const QJsonObject &stored) {
        // What has been set in the meantime is newer.
        for (const QString &name : stored.keys()) {
            if (!m_values.contains(name))
                m_values.insert(name, stored[name]);
        }
        emit changed();
    });
}

QVariant Preferences::recall(const QString &name, const QVariant &fallback) const
{
    return m_values.contains(name) ? m_values[name].toVariant() : fallback;
}

void Preferences::remember(const QString &name, const QVariant &value)
{
    const QJsonValue json = jsonFromQml(value);
    if (m_values.value(name) == json)
        return;

    m_values.insert(name, json);
    if (m_settings)
        m_settings->set(name, json);
    emit changed();
}

void Preferences::startFrom(const QJsonObject &values)
{
    m_values = values;
    emit changed();
}

} // namespace parlour
