#include "ui/kiosk/kiosksettings.h"

#include "ui/engine.h"
#include "ui/language.h"

#include <QRandomGenerator>

namespace parlour {

KioskSettings::KioskSettings(Services &services)
    : m_services(services)
{
    for (const GameKind &kind : catalogue())
        m_games.append(kind.id);
    if (!services.launch.kiosk)
        return;

    services.settings.get(KioskSetup::setting).then(this, [this](const QJsonValue &stored) {
        m_setup = readKioskSetup(stored.toObject()).valueOr({});
    });
    connect(&services.database, &Database::changed, this, &KioskSettings::loadPacks);
    loadPacks();
}

KioskSettings *KioskSettings::create(QQmlEngine *engine, QJSEngine *)
{
    return new KioskSettings(Services::of(engine));
}

void KioskSettings::loadPacks()
{
    const auto take = [this](const QList<PackSummary> &packs) {
        const bool same =
            std::ranges::equal(packs, m_packs, {}, &PackSummary::revision, &PackSummary::revision);
        m_packs = packs;
        if (!std::exchange(m_loaded, true) || !same)
            publish();
    };
    m_services.packs.list().then(this, take, [this, take](const Error &) { take(m_packs); });
}

// If the only pack on offer has gone, the other packs come back. A kiosk with nothing is no use.
void KioskSettings::publish()
{
    m_withheld = m_setup.withheld;
    if (offerOf(m_withheld, m_packs).isEmpty())
        m_withheld.removeIf([](const QString &item) { return item.startsWith("pack:"); });
    if (offerOf(m_withheld, m_packs).isEmpty())
        m_withheld.clear();

    m_games = gamesIn(offerOf(m_withheld, m_packs));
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

void KioskSettings::setOffered(const QString &item, bool offered)
{
    QStringList items = m_withheld;
    items.removeAll(item);
    withhold(offered ? items : items << item);
}

void KioskSettings::offerOnly(const QString &game)
{
    QStringList items = m_withheld;
    for (const GameKind &kind : catalogue())
        items.append("game:" + kind.id);
    items.removeDuplicates();
    items.removeAll("game:" + game);
    withhold(items);
}

void KioskSettings::withhold(const QStringList &items)
{
    if (offerOf(items, m_packs).isEmpty())
        emit refused(tr("That would leave visitors nothing to play. Offer something else first."));
    else
        change({{"withheld", items}});
}

QString KioskSettings::anyPack(const QString &game) const
{
    const GameKind *kind = findGame(game);
    QStringList ids;
    for (const PackSummary &pack : m_packs) {
        if (kind && pack.kind == kind->packKind && !m_withheld.contains("pack:" + pack.id))
            ids.append(pack.id);
    }
    return ids.isEmpty() ? QString() : ids[QRandomGenerator::global()->bounded(ids.size())];
}

} // namespace parlour
