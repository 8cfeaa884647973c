#include "ui/records/packlist.h"

#include "games/catalogue.h"
#include "ui/app/services.h"
#include "ui/media/pictureproviders.h"

namespace parlour {

void PackList::ask()
{
    records().packs().then(
        asking(),
        [this](QList<PackSummary> packs) {
            const GameKind &game = *findGame(m_game);
            std::ranges::stable_sort(packs, {}, [&](const PackSummary &pack) {
                return game.packKinds.indexOf(pack.kind);
            });
            QList<PackRow> rows;
            for (PackSummary &pack : packs) {
                pack.size = pack.sizeFor(game);
                if (pack.size < m_leastSize || m_withheld.contains("pack:" + pack.id))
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
