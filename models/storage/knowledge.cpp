#include "storage/knowledge.h"

#include "storage/packs.h"

namespace parlour {

// The profile or the pack may have been deleted while the game was open.
Reply<Done> KnowledgeRepository::note(const QString &profileId, const QString &packId,
                                      const QString &item, bool known)
{
    return m_database.change([=](Sql &sql) {
        sql.run(R"(INSERT INTO knowledge SELECT id, ?, ?, ? FROM profiles
                   WHERE id = ? AND EXISTS (SELECT 1 FROM packs WHERE id = ?)
                   ON CONFLICT (profile_id, pack_id, item) DO UPDATE SET known = excluded.known)",
                {packId, item, int(known), profileId, packId});
        return Done();
    });
}

Reply<QMap<QString, KnowledgeRepository::OfPack>> KnowledgeRepository::of(const QString &profileId,
                                                                          const QString &alsoPack)
{
    return m_database.run([=](Sql &sql) {
        QMap<QString, OfPack> packs;
        for (const Sql::Row &row : sql.rows(R"(
                 SELECT id, revision FROM packs WHERE position IS NOT NULL
                     AND (id = ? OR id IN (SELECT pack_id FROM knowledge WHERE profile_id = ?)))",
                                            {alsoPack, profileId})) {
            OfPack &entry = packs[row[0].toString()] = {loadPack(sql, row[1].toString())};
            for (const Sql::Row &item :
                 sql.rows("SELECT item, known FROM knowledge WHERE profile_id = ? AND pack_id = ?",
                          {profileId, row[0]}))
                entry.knowledge.insert(item[0].toString(), item[1].toBool());
        }
        return packs;
    });
}

} // namespace parlour
