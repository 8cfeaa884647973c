#include "ui/kiosk/kiosksettings.h"

#include "authoring/pictures.h"
#include "ui/access/colours.h"
#include "ui/app/services.h"
#include "ui/bridge/qmlvalues.h"
#include "ui/media/pictureproviders.h"
#include "ui/settings/language.h"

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
            m_setup = upToDate(*setup);
        else
            emit troubled(tr("The kiosk’s set-up cannot be read, so it runs with the plain one. %1")
                              .arg(setup.error().message));
        publish();
    });
}

void KioskSettings::publish()
{
    const QByteArray logo = m_setup.logo.toLatin1();
    const QString url = logo.isEmpty() ? QString() : "image://logo/" + hashOf(logo);
    if (std::exchange(m_logo, url) != url) {
        // One that cannot be read is not drawn either.
        m_smallLogo = decodePicture(QByteArray::fromBase64(logo), Origin::Outside, {160, 160})
                          .valueOr(QImage());
    }
    emit changed();
}

QStringList KioskSettings::pictures() const
{
    QStringList urls;
    for (const QString &hash : m_setup.pictures)
        urls.append(pictureUrl(hash));
    return urls;
}

QVariantMap KioskSettings::inEachLanguage(const QString &place) const
{
    QVariantMap texts;
    for (const QString &language : Language::codes())
        texts.insert(language, m_setup.textIn(language, place));
    return texts;
}

bool KioskSettings::branded() const
{
    return !m_setup.tiles.isEmpty() || !m_logo.isEmpty() || !m_setup.tableColour.isEmpty()
        || !m_setup.accentColour.isEmpty();
}

QColor KioskSettings::logoPlateOn(const QColor &ground) const
{
    return Colours::plateFor(m_smallLogo, ground);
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
    take(object);
}

void KioskSettings::removePicture(int index)
{
    KioskSetup setup = m_setup;
    setup.pictures.removeAll(m_setup.pictures.value(index));
    replace(setup);
}

bool KioskSettings::take(const QJsonObject &object)
{
    const Expected<KioskSetup> setup = readKioskSetup(object);
    if (setup)
        replace(*setup);
    else
        emit refused(setup.error().message);
    return bool(setup);
}

void KioskSettings::replace(const KioskSetup &setup)
{
    const bool otherPictures = setup.allPictures() != m_setup.allPictures();
    m_setup = upToDate(setup);
    m_services.settings.set(KioskSetup::setting, json::write(m_setup));
    if (otherPictures)
        m_services.kioskPictures.keepOnly(setup.allPictures());
    publish();
}

} // namespace parlour
