#include "ui/records/savedgame.h"

#include "ui/app/services.h"
#include "ui/play/choices.h"

namespace parlour {

void SavedGame::componentComplete()
{
    services()
        .history.leftUnfinished(profileId(), m_game)
        .then(this, [this](const std::optional<HistoryRepository::Choices> &last) {
            if (last)
                emit leftUnfinished(last->setup.options.toVariantMap(), last->packId,
                                    int(last->setup.seats.size()));
        });
    Query::componentComplete();
}

void SavedGame::ask()
{
    Setup setup{.game = m_game,
                .options = QJsonObject::fromVariantMap(m_choices.value("options").toMap())};
    setup.seats.resize(std::max<qsizetype>(1, playersIn(m_choices).size()));
    services()
        .history.savedGame(profileId(), setup, m_choices.value("pack").toString())
        .then(asking(), [this](const std::optional<PastMatch> &saved) {
            m_saved = saved.value_or(PastMatch());
            emit answered();
            markLoaded();
        });
}

} // namespace parlour
