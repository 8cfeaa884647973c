#include "ui/studio/packgames.h"

#include "games/catalogue.h"
#include "ui/app/services.h"

namespace parlour {

void PackGames::ask()
{
    services().packs.list().then(asking(), [this](const QList<PackSummary> &packs) {
        const auto pack = std::ranges::find(packs, m_pack, &PackSummary::id);
        m_games = pack == packs.end() ? QStringList() : gamesFor(pack->kind);
        m_games.removeIf([&](const QString &game) { return pack->sizeFor(*findGame(game)) == 0; });
    });
    services().packs.useOf(m_pack).then(asking(), [this, pack = m_pack](const PackUse &use) {
        m_use = use;
        m_counted = pack;
        emit answered();
        markLoaded();
    });
}

} // namespace parlour
