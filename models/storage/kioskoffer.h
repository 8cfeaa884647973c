// What is left of the catalogue and the packs, once a kiosk's staff have withheld some.
#pragma once

#include "games/catalogue.h"
#include "storage/packs.h"

namespace parlour {

struct KioskOffer
{
    /// As in KioskSetup.
    QStringList withheld;
    QList<PackSummary> packs;

    /// The ids of those that the game can play with.
    QStringList packsOf(const GameKind &kind) const;
    /// Empty if the game is withheld, or has no pack left.
    QList<GameMode> modesOf(const GameKind &kind) const;
    /// The ids of the games that can be played at the kiosk itself.
    QStringList tiles() const;

    /// The offer that is in force. If the only pack on offer has gone, the other packs come back,
    /// as a kiosk with nothing is no use.
    KioskOffer usable() const;
    /// With every other game withheld.
    KioskOffer only(const QString &game) const;
};

} // namespace parlour
