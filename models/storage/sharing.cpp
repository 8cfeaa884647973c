#include "storage/sharing.h"

#include "packs/tr.h"

namespace parlour {

namespace {

QStringList idsFrom(Sql &sql, const QString &statement, const QVariantList &values = {})
{
    QStringList ids;
    for (const Sql::Row &row : sql.rows(statement, values))
        ids.append(row[0].toString());
    return ids;
}

void writeSharing(Sql &sql, const QString &id, const Sharing &sharing)
{
    QVariant venue;
    if (sharing.audience == Audience::Venue) {
        venue = sql.value("SELECT id FROM venues WHERE name = ?", {sharing.venue});
        if (venue.isNull())
            throw StorageFailure{Tr::tr("There is no venue called “%1”.").arg(sharing.venue)};
    }
    sql.run("DELETE FROM pack_sharing WHERE id = ?", {id});
    sql.run("INSERT INTO pack_sharing VALUES (?, ?, ?, ?)",
            {id, json::nameOf(sharing.audience),
             sharing.audience == Audience::Private ? newId() : QVariant(), venue});
}

/// A private pack gets its key when that is first wanted.
SharedPack withSharing(Sql &sql, const PackSummary &pack)
{
    sql.run("INSERT INTO pack_sharing VALUES (?, 'private', ?, NULL) ON CONFLICT DO NOTHING",
            {pack.id, newId()});
    const Sql::Row row = sql.rows("SELECT audience, name, link_key FROM pack_sharing "
                                  "LEFT JOIN venues ON venues.id = venue WHERE pack_sharing.id = ?",
                                  {pack.id})[0];
    return {
        pack,
        {json::named<Audience>(row[0].toString()).value_or(Audience::Private), row[1].toString()},
        row[2].toString()};
}

std::optional<PackSummary> addedPack(Sql &sql, const QString &id)
{
    for (const PackSummary &pack : listPacks(sql)) {
        if (pack.id == id && !pack.builtIn)
            return pack;
    }
    return std::nullopt;
}

QVariant idForKey(Sql &sql, const QString &key)
{
    return sql.value("SELECT id FROM pack_sharing WHERE link_key = ?", {key});
}

} // namespace

Reply<SharedPack> SharingRepository::add(const PackBundle &bundle,
                                         const std::optional<Sharing> &sharing)
{
    return m_database.change([=](Sql &sql) {
        const std::optional<PackSummary> before = addedPack(sql, bundle.pack.id);
        const Audience was =
            before ? withSharing(sql, *before).sharing.audience : Audience::Private;
        installPack(sql, bundle);

        // Faces that take the id of a public deck are no newer copy of it.
        if (sharing && (sharing->audience != Audience::Private || was != Audience::Private))
            writeSharing(sql, bundle.pack.id, *sharing);
        else if (was == Audience::Public && before->kind != bundle.pack.kind)
            writeSharing(sql, bundle.pack.id, {});
        return withSharing(sql, *addedPack(sql, bundle.pack.id));
    });
}

Reply<SharedPack> SharingRepository::share(const QString &id, const Sharing &sharing)
{
    return m_database.change([=](Sql &sql) {
        const std::optional<PackSummary> pack = addedPack(sql, id);
        if (!pack)
            throw StorageFailure{Tr::tr("There is no pack called “%1”.").arg(id)};
        writeSharing(sql, id, sharing);
        return withSharing(sql, *pack);
    });
}

Reply<QList<SharedPack>> SharingRepository::all()
{
    return m_database.run([](Sql &sql) {
        QList<SharedPack> shared;
        for (const PackSummary &pack : listPacks(sql)) {
            if (!pack.builtIn)
                shared.append(withSharing(sql, pack));
        }
        return shared;
    });
}

Reply<QList<PackSummary>> SharingRepository::publicPacks()
{
    return m_database.run([](Sql &sql) {
        const QStringList ids =
            idsFrom(sql, "SELECT id FROM pack_sharing WHERE audience = 'public'");
        QList<PackSummary> packs = listPacks(sql);
        packs.removeIf(
            [&](const PackSummary &pack) { return !pack.builtIn && !ids.contains(pack.id); });
        return packs;
    });
}

Reply<QList<PackSummary>> SharingRepository::packsForVenue(const QString &venueId)
{
    return m_database.run([venueId](Sql &sql) {
        const QStringList others =
            idsFrom(sql, "SELECT id FROM pack_sharing WHERE venue <> ?", {venueId});
        QList<PackSummary> packs = listPacks(sql);
        packs.removeIf(
            [&](const PackSummary &pack) { return pack.builtIn || others.contains(pack.id); });
        return packs;
    });
}

Reply<std::optional<PackSummary>> SharingRepository::byKey(const QString &key)
{
    return m_database.run([key](Sql &sql) {
        const QVariant id = idForKey(sql, key);
        return id.isNull() ? std::nullopt : addedPack(sql, id.toString());
    });
}

Reply<PackReach> SharingRepository::reach(const QString &idOrKey, const QStringList &keysHeld)
{
    return m_database.run([=](Sql &sql) -> PackReach {
        if (idOrKey.contains(QChar::Null))
            return {idOrKey};
        if (const QVariant id = idForKey(sql, idOrKey); !id.isNull())
            return {id.toString(), PackReach::Way::ByKey, idOrKey};
        if (const QString key =
                sql.value("SELECT link_key FROM pack_sharing WHERE id = ?", {idOrKey}).toString();
            keysHeld.contains(key))
            return {idOrKey, PackReach::Way::ByKey, key};

        const QVariant open = sql.value(R"(
            SELECT 1 FROM packs WHERE id = ? AND position IS NOT NULL AND (built_in = 1
                OR id IN (SELECT id FROM pack_sharing WHERE audience = 'public')))",
                                        {idOrKey});
        return {idOrKey, open.isNull() ? PackReach::Way::Closed : PackReach::Way::Public};
    });
}

} // namespace parlour
