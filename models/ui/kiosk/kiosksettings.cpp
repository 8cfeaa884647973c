#include "ui/kiosk/kiosksettings.h"

#include "ui/app/services.h"
#include "ui/bridge/qmlvalues.h"
#include "ui/settings/language.h"

#include <QRandomGenerator>

namespace parlour {

KioskSettings::KioskSettings(Services &services)
    : m_services(services)
{
    if (!services.launch.kiosk)
        return;

    services.settings.get(KioskSetup::setting).then(this, [this](const QJsonValue &stored) {
        const Expected<KioskSetup> setup =
            stored.isObject() ? readKioskSetup(stored.toObject()) : KioskSetup();
        if (setup)
            m_setup = *setup;
        else
            emit troubled(tr("The kiosk’s set-up cannot be read, so it runs with the plain one. %1")
                              .arg(setup.error().message));
        publish();
    });
}

void KioskSettings::publish()
{
    m_logo = m_setup.logo.isEmpty() ? QString() : "image://logo/" + hashOf(m_setup.logo.toLatin1());
    emit changed();
}

QVariantList KioskSettings::hours() const
{
    return json::Writer::write(m_setup.hours).toArray().toVariantList();
}

QStringList KioskSettings::languages() const
{
    QStringList codes = m_setup.languages;
    codes.removeIf([](const QString &code) { return !Language::codes().contains(code); });
    if (codes.isEmpty())
        codes << Language::systemCode() << Language::codes();
    codes.removeDuplicates();
    return codes;
}

void KioskSettings::change(const QVariantMap &values)
{
    QJsonObject object = json::write(m_setup);
    for (const QString &key : values.keys())
        object.insert(key, jsonFromQml(values[key]));

    if (const Expected<KioskSetup> setup = readKioskSetup(object))
        replace(*setup);
    else
        emit refused(setup.error().message);
}

void KioskSettings::replace(const KioskSetup &setup)
{
    m_setup = setup;
    m_services.settings.set(KioskSetup::setting, json::write(setup));
    publish();
}

} // namespace parlour
