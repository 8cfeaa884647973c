#include "storage/kioskoffer.h"

#include <algorithm>

namespace parlour {

QStringList KioskOffer::packsOf(const GameKind &kind) const
{
    QStringList ids;
    for (const PackSummary &pack : packs) {
        if (pack.sizeFor(kind) > 0 && !withheld.contains("pack:" + pack.id))
            ids.append(pack.id);
    }
    return ids;
}

QList<GameMode> KioskOffer::modesOf(const GameKind &kind) const
{
    if (withheld.contains("game:" + kind.id) || (kind.hasPacks() && packsOf(kind).isEmpty()))
        return {};
    QList<GameMode> modes = kind.modes;
    modes.removeIf(
        [&](const GameMode &mode) { return withheld.contains("mode:" + kind.id + '/' + mode.id); });
    return modes;
}

QStringList KioskOffer::tiles() const
{
    QStringList ids;
    for (const GameKind &kind : catalogue()) {
        if (!std::ranges::all_of(modesOf(kind), &GameMode::dropIn))
            ids.append(kind.id);
    }
    return ids;
}

KioskOffer KioskOffer::usable() const
{
    KioskOffer offer = *this;
    if (offer.tiles().isEmpty())
        offer.withheld.removeIf([](const QString &item) { return item.startsWith("pack:"); });
    if (offer.tiles().isEmpty())
        offer.withheld.clear();
    return offer;
}

KioskOffer KioskOffer::only(const QString &game) const
{
    KioskOffer offer = *this;
    for (const QString &id : gameIds())
        offer.withheld.append("game:" + id);
    offer.withheld.removeDuplicates();
    offer.withheld.removeAll("game:" + game);
    return offer;
}

} // namespace parlour
