#include "ui/records/groupprogress.h"

#include "ui/app/services.h"
#include "ui/records/reports.h"

#include <QCollator>

namespace parlour {

namespace {

/// One player's record with each question, by its title.
class Misses
{
public:
    void add(const MatchReport &report, const ReportedPlayer &player)
    {
        for (const ReportedQuestion &question : report.questions) {
            if (const ReportedAnswer *answer = player.answerIn(question.round)) {
                Record &record = m_records[question.title()];
                record.known = answer->mark == Mark::Right;
                record.missed += int(!record.known);
            }
        }
    }

    QStringList unlearnt() const
    {
        QStringList titles = m_records.keys();
        titles.removeIf([this](const QString &title) { return m_records[title].known; });
        std::ranges::stable_sort(titles, std::greater(),
                                 [this](const QString &title) { return m_records[title].missed; });
        return titles;
    }

private:
    struct Record
    {
        int missed = 0;
        bool known = false;
    };

    QMap<QString, Record> m_records;
};

} // namespace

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
    QHash<QString, Misses> misses;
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
            misses[player.name.toCaseFolded()].add(game.report, player);
        }
        m_dates.append(game.at);
    }
    for (auto row = byName.begin(); row != byName.end(); ++row)
        row->toLearn = misses[row.key()].unlearnt();
    QList<ProgressRow> rows = byName.values();
    std::ranges::sort(rows, QCollator(), &ProgressRow::name);
    emit answered();
    m_players.assign(rows);
    markLoaded();
}

} // namespace parlour
