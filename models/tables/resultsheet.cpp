#include "tables/resultsheet.h"

#include "packs/tr.h"

namespace parlour {

namespace {

using Rows = QList<QVariantList>;

QVariant blank()
{
    return QString();
}

/// For a table that has a row for each player, below its heading.
Rows withTeams(Rows rows, const MatchReport &report)
{
    if (report.players.isEmpty() || !report.players.first().team)
        return rows;
    rows.first().append(Tr::tr("Team"));
    for (qsizetype at = 0; at < report.players.size(); ++at)
        rows[at + 1].append(teamName(report.players[at].team.value_or(-1)));
    return rows;
}

Rows outcomes(const MatchReport &report)
{
    const QStringList words{Tr::tr("Won"), Tr::tr("Drawn"), Tr::tr("Lost")};
    Rows rows{{Tr::tr("Player"), Tr::tr("Result"), Tr::tr("Points"), Tr::tr("Seconds")}};
    for (const ReportedPlayer &player : report.players) {
        const SeatResult &own = player.result;
        rows.append(
            {player.name, words.value(int(own.outcome)), own.score ? QVariant(*own.score) : blank(),
             own.time ? QVariant(std::chrono::duration<double>(*own.time).count()) : blank()});
    }
    return rows;
}

Rows pointsByRound(const MatchReport &report, const QList<ReportedQuestion> &asAsked)
{
    Rows rows{{Tr::tr("Place"), Tr::tr("Player"), Tr::tr("Points"), Tr::tr("Right answers"),
               Tr::tr("Rounds played")}};
    for (const ReportedQuestion &question : asAsked)
        rows.first().append(question.title());
    for (const ReportedPlayer &player : report.players) {
        rows.append({player.place, player.name, player.result.score.value_or(0),
                     player.rightAnswers(), int(player.answers.size())});
        for (const ReportedQuestion &question : asAsked) {
            const ReportedAnswer *answer = player.answerIn(question.round);
            rows.last().append(answer ? QVariant(answer->points) : blank());
        }
    }
    return rows;
}

Rows hardestFirst(const MatchReport &report, const QString &noun)
{
    Rows rows{{Tr::tr("Round"), noun, Tr::tr("Missed by"), Tr::tr("Out of"), Tr::tr("No answer"),
               Tr::tr("Right answer")}};
    for (const ReportedQuestion &question : report.questions)
        rows.append({question.round, question.title(), question.missed(), question.asked,
                     question.unanswered, question.topic.answer});
    return rows;
}

Rows everyAnswer(QList<ReportedPlayer> players, const QList<ReportedQuestion> &asAsked,
                 const QString &noun)
{
    const QStringList marks{Tr::tr("Right"), Tr::tr("Wrong"), Tr::tr("No answer")};
    std::ranges::sort(players, {}, &ReportedPlayer::seat);
    Rows rows{{Tr::tr("Round"), noun, Tr::tr("Player"), Tr::tr("Answer"), Tr::tr("Points"),
               Tr::tr("Result")}};
    for (const ReportedQuestion &question : asAsked) {
        for (const ReportedPlayer &player : std::as_const(players)) {
            if (const ReportedAnswer *answer = player.answerIn(question.round))
                rows.append({question.round, question.title(), player.name, answer->text,
                             answer->points, marks[int(answer->mark)]});
        }
    }
    return rows;
}

} // namespace

QList<QVariantList> resultSheet(const MatchReport &report)
{
    if (report.questions.isEmpty())
        return withTeams(outcomes(report), report);

    QList<ReportedQuestion> asAsked = report.questions;
    std::ranges::sort(asAsked, {}, &ReportedQuestion::round);
    const QString noun = report.game == "chin" ? Tr::tr("Face") : Tr::tr("Question");
    const Rows gap(1);
    return withTeams(pointsByRound(report, asAsked), report) + gap + hardestFirst(report, noun)
         + gap + everyAnswer(report.players, asAsked, noun);
}

QString sheetName(const KeptResult &kept)
{
    const Setup &setup = kept.match.header.setup;
    const GameMode &mode = modeOf(setup);
    return setup.game + (mode.dropIn ? '-' + mode.id : QString()) + '-'
         + kept.playedAt.date().toString(Qt::ISODate);
}

} // namespace parlour
