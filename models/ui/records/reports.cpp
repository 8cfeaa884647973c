#include "ui/records/reports.h"

#include "packs/tr.h"
#include "ui/players/profiles.h"

#include <QThreadPool>

namespace parlour {

Reply<MatchReport> makeReport(const KeptResult &kept, const Profiles &profiles)
{
    const MatchHeader &header = kept.match.header;
    QList<Player> shown;
    for (const Seat seat : indexes(header.players.size())) {
        const QString name = profiles.nameIn(header, seat);
        shown.append({{}, name.isEmpty() ? Tr::tr("Bot") : name, profiles.avatarIn(header, seat)});
    }
    const Promise<MatchReport> promise;
    QThreadPool::globalInstance()->start([=] { promise.keep(reportOf(kept, shown)); });
    return promise.reply();
}

} // namespace parlour
