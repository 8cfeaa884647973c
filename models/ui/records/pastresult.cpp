#include "ui/records/pastresult.h"

#include "authoring/csvwriter.h"
#include "tables/resultsheet.h"
#include "ui/app/services.h"
#include "ui/players/profiles.h"

namespace parlour {

void PastResult::ask()
{
    services().results.find(m_matchId).then(asking(),
                                            [this](const std::optional<KeptResult> &kept) {
                                                if (!kept)
                                                    return;
                                                m_kept = *kept;
                                                QList<ResultRow> rows;
                                                for (const Seat seat : seatsByResult(m_kept.result))
                                                    rows.append(rowFor(seat));
                                                m_rows.assign(rows);
                                                markLoaded();
                                                emit answered();
                                            });
}

ResultRow PastResult::rowFor(Seat seat) const
{
    const MatchHeader &header = m_kept.match.header;
    const QString name = profiles().nameIn(header, seat);
    return {name.isEmpty() ? tr("Bot") : name, profiles().avatarIn(header, seat),
            m_kept.result[seat], header.players[seat].profileId == profileId()};
}

void PastResult::saveCsv(Jobs *jobs, const QString &picked)
{
    QStringList names;
    for (const Seat seat : indexes(m_kept.result.size()))
        names.append(rowFor(seat).name);

    const Setup &setup = m_kept.match.header.setup;
    const GameMode &mode = modeOf(setup);
    const QString stem = setup.game + (mode.dropIn ? '-' + mode.id : QString()) + '-'
                       + m_kept.playedAt.date().toString(Qt::ISODate);
    jobs->saveCsv(picked, stem, [kept = m_kept, names]() -> Expected<QByteArray> {
        const Expected<QList<QVariantList>> sheet = resultSheet(kept, names);
        return sheet ? Expected(csvOf(*sheet)) : sheet.error();
    });
}

void PastResult::remove()
{
    services().results.remove(m_matchId);
}

} // namespace parlour
