// Who may have each of the packs that a server's operator has added. Built-in packs are public.
#pragma once

#include "storage/packs.h"

namespace parlour {

enum class Audience {
    /// Rooms that are made with its link, and the kiosks of every venue.
    Private,
    Public,
    /// The kiosks of one venue, and no room.
    Venue,
};

constexpr auto jsonNames(Audience)
{
    return std::array{"private", "public", "venue"};
}

struct Sharing
{
    Audience audience = Audience::Private;
    /// Its name. Empty if that venue has been removed.
    QString venue;
};

struct SharedPack
{
    PackSummary pack;
    Sharing sharing;
    /// The secret in a private pack's link.
    QString key;
};

/// What a room gets by naming a pack's id, or its key.
struct PackReach
{
    enum class Way { Closed, Public, ByKey };

    QString id;
    Way way = Way::Closed;
    /// The one that opened it.
    QString key;
};

class SharingRepository
{
public:
    explicit SharingRepository(Database &database)
        : m_database(database)
    {}

    /// Installs a pack. With no `sharing` a new one is private, and a newer copy stays as it was.
    Reply<SharedPack> add(const PackBundle &bundle, const std::optional<Sharing> &sharing);
    /// Any link that the pack had stops working.
    Reply<SharedPack> share(const QString &id, const Sharing &sharing);
    /// For the operator.
    Reply<QList<SharedPack>> all();

    Reply<QList<PackSummary>> publicPacks();
    /// Without the built-in ones.
    Reply<QList<PackSummary>> packsForVenue(const QString &venueId);
    Reply<std::optional<PackSummary>> byKey(const QString &key);
    /// `keysHeld` are those that the room has been given before.
    Reply<PackReach> reach(const QString &idOrKey, const QStringList &keysHeld);

private:
    Database &m_database;
};

} // namespace parlour
