#include "tables/resultsheet.h"

#include "games/catalogue.h"
#include "packs/tr.h"
#include "tables/replaytable.h"

namespace parlour {

namespace {

QList<QVariantList> plainSheet(const Result &result, const QStringList &names)
{
    const QStringList outcomes{Tr::tr("Won"), Tr::tr("Drawn"), Tr::tr("Lost")};
    QList<QVariantList> rows{
        {Tr::tr("Player"), Tr::tr("Result"), Tr::tr("Points"), Tr::tr("Seconds")}};
    for (const Seat seat : seatsByResult(result)) {
        const SeatResult &own = result[seat];
        rows.append({names.value(seat), outcomes.value(int(own.outcome)),
                     own.score ? QVariant(*own.score) : QVariant(QString()),
                     own.time ? QVariant(std::chrono::duration<double>(*own.time).count())
                              : QVariant(QString())});
    }
    return rows;
}

} // namespace

QList<Seat> seatsByResult(const Result &result)
{
    QList<Seat> seats = indexes(result.size());
    std::ranges::stable_sort(seats, {}, [&](Seat seat) {
        const SeatResult &own = result[seat];
        return std::tuple(own.outcome, -own.score.value_or(0), own.time.value_or(Millis::max()));
    });
    return seats;
}

Expected<QList<QVariantList>> resultSheet(const KeptResult &kept, const QStringList &names)
{
    const GameKind *kind = findGame(kept.match.header.setup.game);
    if (!kept.match.replayable || !kind || !kind->report)
        return plainSheet(kept.result, names);

    const Expected<Replay> replay = replayOf(kept.match);
    if (!replay)
        return replay.error();
    QList<QJsonObject> views;
    for (const MatchView &step : replay->steps)
        views.append(step.game);
    const QList<QVariantList> report = kind->report(names, views);
    return report.isEmpty() ? plainSheet(kept.result, names) : report;
}

} // namespace parlour
