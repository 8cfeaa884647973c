#include "tables/matchreport.h"

#include "games/quiz/view.h"

namespace parlour {

namespace {

// In a game for the whole room, a seat with no name is that of someone who was removed.
QList<ReportedPlayer> playersIn(const KeptResult &kept, const QList<Player> &shown)
{
    const MatchHeader &header = kept.match.header;
    const bool dropIn = modeOf(header.setup).dropIn;
    QList<ReportedPlayer> players;
    for (Seat seat = 0; seat < kept.result.size(); ++seat) {
        if (!dropIn || !header.players[seat].name.isEmpty())
            players.append({seat, shown[seat].name, shown[seat].avatar, {}, 1, kept.result[seat]});
    }

    // In teams, an outcome is the team's.
    const auto rank = [dropIn](const ReportedPlayer &player) {
        const SeatResult &own = player.result;
        return std::tuple(dropIn ? Outcome::Won : own.outcome, -own.score.value_or(0),
                          own.time.value_or(Millis::max()));
    };
    std::ranges::stable_sort(players, {}, rank);
    for (int at = 1; at < players.size(); ++at)
        players[at].place =
            rank(players[at]) == rank(players[at - 1]) ? players[at - 1].place : at + 1;
    return players;
}

void addRound(MatchReport &report, int number, const PlayedRound &round)
{
    ReportedQuestion question{number, round.topic};
    for (ReportedPlayer &player : report.players) {
        const auto given = round.attempts.find(player.seat);
        if (given == round.attempts.end())
            continue;
        const Mark mark = given->right     ? Mark::Right
                        : given->isGiven() ? Mark::Wrong
                                           : Mark::Unanswered;
        player.answers.append({number, mark, given->text, given->points});
        ++question.asked;
        question.wrong += int(mark == Mark::Wrong);
        question.unanswered += int(mark == Mark::Unanswered);
    }
    if (question.asked > 0)
        report.questions.append(question);
}

QJsonObject quizOfMissed(const MatchReport &report, const Setup &setup)
{
    quiz::Options options =
        setup.game == "quiz" ? *json::read<quiz::Options>(setup.options) : quiz::Options();
    options.paced = setup.options["paced"].toBool();
    options.items.clear();
    for (const ReportedQuestion &question : report.questions) {
        if (question.missed() > 0)
            options.items.append(*question.topic.item);
    }
    return options.items.isEmpty() ? QJsonObject() : json::write(options);
}

} // namespace

const ReportedAnswer *ReportedPlayer::answerIn(int round) const
{
    const auto found = std::ranges::lower_bound(answers, round, {}, &ReportedAnswer::round);
    return found != answers.end() && found->round == round ? &*found : nullptr;
}

Expected<MatchReport> reportOf(const KeptResult &kept, const QList<Player> &shown)
{
    const Setup &setup = kept.match.header.setup;
    const PackPointer &pack = kept.match.header.pack;
    MatchReport report{setup.game, pack ? pack->id : QString(), playersIn(kept, shown)};
    if (!kept.match.replayable || !modeOf(setup).dropIn)
        return report;
    const Expected<Match> match = Match::replay(setup, pack, kept.match.log);
    if (!match)
        return match.error();

    for (ReportedPlayer &player : report.players) {
        if (match->teams().contains(player.seat))
            player.team = match->teams()[player.seat];
    }
    const QList<PlayedRound> rounds = match->wholeRoom()->playedRounds();
    for (int round = 0; round < rounds.size(); ++round) {
        if (rounds[round].topic.item)
            addRound(report, round + 1, rounds[round]);
    }
    std::ranges::stable_sort(report.questions, std::greater(),
                             [](const ReportedQuestion &question) {
                                 return double(question.missed()) / question.asked;
                             });
    report.missedQuiz = quizOfMissed(report, setup);
    return report;
}

} // namespace parlour
