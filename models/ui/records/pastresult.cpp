#include "ui/records/pastresult.h"

#include "authoring/csvwriter.h"
#include "net/client/hostclient.h"
#include "packs/packkinds.h"
#include "tables/resultsheet.h"
#include "ui/app/services.h"
#include "ui/records/reports.h"

namespace parlour {

namespace {

/// The places that these items have now, in a pack that may have been edited since.
QJsonArray placesNow(const QJsonArray &items, const Pack &played, const Pack &current)
{
    QHash<QString, int> places;
    for (const int item : indexes(current.itemCount()))
        places.insert(keyOfItem(current, item), item);
    QJsonArray found;
    for (const QJsonValue item : items) {
        if (const auto place = places.find(keyOfItem(played, item.toInt())); place != places.end())
            found.append(*place);
    }
    return found;
}

} // namespace

void PastResult::ask()
{
    services().results.find(m_matchId).then(
        asking(), [this](const std::optional<KeptResult> &kept) {
            m_kept = kept.value_or(KeptResult{{.replayable = false}});
            if (!m_kept.match.replayable && !m_source.isEmpty())
                fetchReport();
            else if (kept)
                makeReport(*kept, profiles())
                    .then(
                        asking(), [this](const MatchReport &report) { takeOwnReport(report); },
                        noteProblem());
        });
}

void PastResult::fetchReport()
{
    auto *host = new client::HostClient(m_source.adjusted(QUrl::RemovePath));
    host->setParent(asking());
    host->read<MatchReport>(host->ask("GET", m_source.path(QUrl::FullyEncoded)), "results")
        .then(
            asking(), [this](const MatchReport &report) { show(report); }, noteProblem());
}

void PastResult::takeOwnReport(MatchReport report)
{
    if (report.missedQuiz.isEmpty()) {
        show(report);
        return;
    }
    services()
        .packs.current(report.pack)
        .then(asking(), [this, report](const PackPointer &current) mutable {
            const QJsonArray items = current ? placesNow(report.missedQuiz.value("items").toArray(),
                                                         *m_kept.match.header.pack, *current)
                                             : QJsonArray();
            report.missedQuiz.insert("items", items);
            if (items.isEmpty())
                report.missedQuiz = {};
            show(report);
        });
}

void PastResult::show(const MatchReport &report)
{
    m_report = report;
    const QList<Player> &seats = m_kept.match.header.players;
    const auto own = std::ranges::find(seats, profileId(), &Player::profileId);
    QList<ResultRow> players;
    for (const ReportedPlayer &player : report.players)
        players.append({player, own != seats.end() && own - seats.begin() == player.seat});
    QList<QuestionResultRow> questions;
    for (const ReportedQuestion &question : report.questions)
        questions.append(QuestionResultRow{question});
    m_players.assign(players);
    m_questions.assign(questions);
    markLoaded();
    emit answered();
}

void PastResult::lookAtPlayer(int row)
{
    const ReportedPlayer player = m_report.players.value(row);
    QList<GivenRow> rows;
    for (const ReportedQuestion &question : std::as_const(m_report.questions)) {
        if (const ReportedAnswer *answer = player.answerIn(question.round))
            rows.append({question.title(), *answer});
    }
    showAnswers(rows);
}

void PastResult::lookAtQuestion(int row)
{
    QList<GivenRow> rows;
    for (const ReportedPlayer &player : std::as_const(m_report.players)) {
        if (const ReportedAnswer *answer = player.answerIn(m_report.questions.value(row).round))
            rows.append({player.name, *answer});
    }
    showAnswers(rows);
}

void PastResult::showAnswers(QList<GivenRow> rows)
{
    std::ranges::stable_sort(rows, {}, [](const GivenRow &row) {
        return std::pair(row.answer.mark == Mark::Right, row.answer.mark);
    });
    m_answers.assign(rows);
}

QVariantMap PastResult::missedQuiz() const
{
    return {
        {"game", "quiz"}, {"pack", m_report.pack}, {"options", m_report.missedQuiz.toVariantMap()}};
}

void PastResult::setLabel(const QString &label)
{
    m_kept.label = label.simplified();
    services().results.setLabel(m_matchId, m_kept.label);
    emit answered();
}

void PastResult::saveCsv(Jobs *jobs, const QString &picked)
{
    jobs->saveCsv(picked, m_kept.playedAt.isValid() ? sheetName(m_kept) : QString("results"),
                  [report = m_report] { return csvOf(resultSheet(report)); });
}

void PastResult::remove()
{
    services().results.remove(m_matchId);
}

} // namespace parlour
