#include "ui/records/hostedresults.h"

#include "ui/app/services.h"

namespace parlour {

void HostedResults::ask()
{
    services().results.hostedBy(profileId()).then(asking(), [this](QList<RoomResult> games) {
        m_labels.clear();
        for (const RoomResult &game : std::as_const(games)) {
            if (!game.label.isEmpty() && !m_labels.contains(game.label, Qt::CaseInsensitive))
                m_labels.append(game.label);
        }
        games.removeIf([this](const RoomResult &game) {
            return !m_label.isEmpty() && !sameName(game.label, m_label);
        });
        m_games.assign(games);
        markLoaded();
        emit answered();
    });
}

} // namespace parlour
