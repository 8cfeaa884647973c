#include "ui/games/quest/heroclasses.h"

#include "games/quest/adventure.h"
#include "games/quest/defaults.h"
#include "packs/translation.h"
#include "ui/app/services.h"
#include "ui/media/pictureproviders.h"

namespace parlour {

void HeroClasses::ask()
{
    if (m_pack.isEmpty())
        return;

    services().packs.current(m_pack).then(this, [this, id = m_pack](const PackPointer &pack) {
        // A server's story may not be on this device. It is then played as its first class.
        const campaign::Campaign story =
            pack ? quest::withDefaults(translated(pack, language())->campaign)
                 : campaign::Campaign();
        QList<HeroClassRow> rows;
        m_ids.clear();
        for (const campaign::HeroClass &heroClass : story.classes) {
            const campaign::Amounts start = quest::Adventure(story, heroClass).hero().stats;
            QStringList stats;
            for (const campaign::Stat &stat : story.stats)
                stats.append(stat.name + ' ' + QString::number(start[stat.id]));

            rows.append({heroClass.id, heroClass.name, heroClass.description,
                         pictureUrl(pack->media.value(heroClass.image)), stats.join(" · ")});
            m_ids.append(heroClass.id);
        }
        // With one class and no stats, there is nothing to choose or to show.
        if (story.stats.isEmpty() && rows.size() == 1)
            rows.clear();
        m_shownPack = id;
        m_rows.assign(rows);
        emit answered();
        markLoaded();
    });
}

} // namespace parlour
