#include "ui/records/packlist.h"

#include "ui/app/services.h"
#include "ui/media/pictureproviders.h"

namespace parlour {

void PackList::ask()
{
    records().packs().then(
        asking(),
        [this](const QList<PackSummary> &packs) {
            QList<PackRow> rows;
            for (const PackSummary &pack : packs) {
                if (!m_kinds.contains(json::nameOf(pack.kind))
                    || m_withheld.contains("pack:" + pack.id))
                    continue;
                if (rows.isEmpty() || pack.id == m_wanted)
                    m_chosen = pack;
                rows.append({pack, pictureUrl(pack.cover)});
                rows.last().pack.title = pack.titleIn(language());
            }
            m_rows.assign(rows);
            emit answered();
            markLoaded();
        },
        noteProblem());
}

} // namespace parlour
