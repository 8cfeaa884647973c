// What each profile knows of each pack.
#pragma once

#include "packs/pack.h"
#include "storage/database.h"

namespace parlour {

/// Whether the last first try was right, by keyOfItem(). An item that was never asked is not in it.
using Knowledge = QHash<QString, bool>;

class KnowledgeRepository
{
public:
    explicit KnowledgeRepository(Database &database)
        : m_database(database)
    {}

    Reply<Done> note(const QString &profileId, const QString &packId, const QString &item,
                     bool known);

    struct OfPack
    {
        PackPointer pack;
        Knowledge knowledge;
    };
    /// By id, for the packs on offer that the profile has been asked from, and for `alsoPack`.
    Reply<QMap<QString, OfPack>> of(const QString &profileId, const QString &alsoPack);

private:
    Database &m_database;
};

} // namespace parlour
