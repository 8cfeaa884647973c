#include "ui/records/gamesummary.h"

#include "ui/app/services.h"

namespace parlour {

void GameSummary::ask()
{
    HistoryRepository &history = services().history;
    history.tally(profileId(), m_game).then(this, [this](const HistoryTally &tally) {
        m_tally = tally;
    });
    history.page({profileId(), m_game}, 1).then(this, [this](const QList<PastMatch> &matches) {
        m_latest = matches.value(0);
    });

    services()
        .scores.bests(profileId(), m_game)
        .then(this, [this](const QList<PersonalBest> &bests) {
            const auto found = std::ranges::find(bests, m_latest.board, &PersonalBest::board);
            const PersonalBest best = found == bests.end() ? PersonalBest() : *found;
            m_bestTime = int(best.time.value_or(Millis(-1)).count());
            m_bestScore = best.score.value_or(-1);
            emit answered();
            markLoaded();
        });
}

} // namespace parlour
