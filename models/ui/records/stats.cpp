#include "ui/records/stats.h"

#include "ui/app/services.h"
#include "ui/players/profiles.h"

namespace parlour {

namespace {

constexpr int mostBars = 10;
constexpr int matchesCharted = 1000;

} // namespace

QList<BarRow> scoreBars(const QList<PastMatch> &matches)
{
    QList<BarRow> bars;
    int highest = 1;
    for (const PastMatch &match : matches) {
        if (match.board != matches.first().board || bars.size() == mostBars)
            continue;
        bars.prepend({QDateTime::fromMSecsSinceEpoch(match.playedAt), match.score.value_or(0)});
        highest = std::max(highest, bars.first().value);
    }
    for (BarRow &bar : bars)
        bar.fraction = std::max(0.0, double(bar.value) / highest);
    return bars;
}

QList<BarRow> winRateBars(const QList<PastMatch> &matches)
{
    QMap<QDate, HistoryTally> days;
    for (const PastMatch &match : matches)
        days[QDateTime::fromMSecsSinceEpoch(match.playedAt).date()].add(*match.outcome);

    QList<BarRow> bars;
    for (auto day = days.cbegin(); day != days.cend(); ++day) {
        const double share = double(day->won) / day->played();
        bars.append({day.key().startOfDay(), qRound(share * 100), share});
    }
    return bars.last(std::min<qsizetype>(bars.size(), mostBars));
}

QString Stats::bestGame() const
{
    const auto best = std::ranges::max_element(m_stats.byGame, {}, &HistoryTally::won);
    return best == m_stats.byGame.end() || best->won == 0 ? QString() : best.key();
}

void Stats::ask()
{
    records().bests(profileId(), m_game).then(asking(), [this](const QList<PersonalBest> &bests) {
        QList<BestRow> rows;
        for (const PersonalBest &best : m_scored ? bests : QList<PersonalBest>())
            rows.append(
                {best.board, best.score.value_or(0), int(best.time.value_or(Millis(-1)).count())});
        m_bests.assign(rows);
    });

    const HistoryFilter finished{profileId(), m_game, HistoryFilter::State::Finished};
    records()
        .page(finished, matchesCharted, {})
        .then(asking(), [this](const QList<PastMatch> &matches) {
            m_chartBoard = matches.value(0).board;
            m_bars.assign(m_scored ? scoreBars(matches) : winRateBars(matches));
        });

    records()
        .stats(profileId(), m_game)
        .then(
            asking(),
            [this, game = m_game](const GameStats &stats) {
                m_stats = stats;
                QList<TallyRow> rows;
                for (const QString &id : game.isEmpty() ? stats.byGame.keys() : QStringList())
                    rows.append({.game = id, .tally = stats.byGame[id]});
                for (const PlayerId &other :
                     game.isEmpty() ? QList<PlayerId>() : stats.byOpponent.keys())
                    rows.append(
                        {{}, other.bot(), profiles().describe(other), stats.byOpponent[other]});
                m_tallies.assign(rows);
                emit answered();
                markLoaded();
            },
            noteProblem());
}

} // namespace parlour
