#include "ui/studio/packgames.h"

#include "ui/app/services.h"

namespace parlour {

void PackGames::ask()
{
    services().packs.useOf(m_pack).then(asking(), [this, pack = m_pack](const PackUse &use) {
        m_use = use;
        m_counted = pack;
        emit answered();
        markLoaded();
    });
}

} // namespace parlour
