#include "ui/records/groupprogress.h"

#include "ui/app/services.h"
#include "ui/records/reports.h"

#include <QCollator>

namespace parlour {

void GroupProgress::ask()
{
    services().results.hostedBy(profileId()).then(asking(), [this](QList<RoomResult> games) {
        games.removeIf([this](const RoomResult &game) { return !sameName(game.label, m_label); });
        gather(games, {});
    });
}

// One at a time, so that only one log is in memory.
void GroupProgress::gather(QList<RoomResult> left, const QList<Played> &found)
{
    if (left.isEmpty()) {
        show(found);
        return;
    }
    const RoomResult oldest = left.takeLast();
    const auto goOn = [=, this](const MatchReport &report) {
        gather(left, report.questions.isEmpty() ? found
                                                : found + QList<Played>{{oldest.playedAt, report}});
    };
    services()
        .results.find(oldest.matchId)
        .then(asking(), [=, this](const std::optional<KeptResult> &kept) {
            if (kept)
                makeReport(*kept, profiles()).then(asking(), goOn, noteProblem());
            else
                goOn({});
        });
}

void GroupProgress::show(const QList<Played> &games)
{
    QHash<QString, ProgressRow> byName;
    m_dates.clear();
    for (const Played &game : games) {
        for (const ReportedPlayer &player : game.report.players) {
            if (player.answers.isEmpty())
                continue;
            ProgressRow &row = byName[player.name.toCaseFolded()];
            row.name = player.name;
            row.shares.resize(games.size(), -1);
            row.shares[m_dates.size()] =
                qRound(100.0 * player.rightAnswers() / double(player.answers.size()));
            row.knew += player.rightAnswers();
            row.asked += int(player.answers.size());
        }
        m_dates.append(game.at);
    }
    QList<ProgressRow> rows = byName.values();
    std::ranges::sort(rows, QCollator(), &ProgressRow::name);
    emit answered();
    m_players.assign(rows);
    markLoaded();
}

} // namespace parlour
