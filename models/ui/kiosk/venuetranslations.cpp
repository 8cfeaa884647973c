#include "ui/kiosk/venuetranslations.h"

#include "ui/kiosk/kiosksettings.h"
#include "ui/kiosk/offer.h"

namespace parlour {

void VenueTranslations::use(KioskSettings &settings, const Offer &offer, Jobs &jobs)
{
    m_offer = &offer;
    m_settings = &settings;
    m_jobs = &jobs;
    connect(&settings, &KioskSettings::changed, this, &VenueTranslations::reread);
}

QList<std::pair<QString, QString>> VenueTranslations::places() const
{
    const KioskSetup &setup = m_settings->setup();
    QList<std::pair<QString, QString>> all = setup.texts();
    const QList<PackSummary> &packs = m_offer->current().packs;
    for (const KioskTile &tile : setup.tiles) {
        const auto pack = std::ranges::find(packs, tile.pack, &PackSummary::id);
        const auto lacksTitleIn = [&](const QString &language) {
            return pack->titleIn(language) == pack->title;
        };
        // A tile with no title of its own shows its pack's, which may be translated already.
        if (tile.title.trimmed().isEmpty() && pack != packs.end() && !pack->builtIn
            && std::ranges::count_if(m_settings->languages(), lacksTitleIn) > 1)
            all.append({tile.id, pack->title});
    }
    return all;
}

QStringList VenueTranslations::texts() const
{
    QStringList all;
    for (const auto &[place, text] : places())
        all.append(text);
    all.removeDuplicates();
    return all;
}

QStringList VenueTranslations::usualLanguages() const
{
    return m_settings->languages();
}

// The set-up keeps them by place, so that they outlast a change of the text.
Translations VenueTranslations::translations() const
{
    const KioskSetup &setup = m_settings->setup();
    Translations byText;
    for (const QString &language : setup.translations.keys()) {
        for (const auto &[place, text] : places()) {
            if (setup.translations[language].contains(place))
                byText[language].insert(text, setup.translations[language][place]);
        }
    }
    return byText;
}

bool VenueTranslations::store(const Translations &changes, const QString &)
{
    KioskSetup setup = m_settings->setup();
    Translations byPlace;
    for (const QString &language : changes.keys()) {
        for (const auto &[place, text] : places()) {
            if (changes[language].contains(text))
                byPlace[language].insert(place, changes[language][text]);
        }
    }
    setup.translations = merged(setup.translations, byPlace);
    return m_settings->propose(setup);
}

} // namespace parlour
