// An account's history and stats, and a server's leaderboards and packs.
#pragma once

#include "net/client/mediashelf.h"
#include "storage/recordsource.h"
#include "tables/replaytable.h"

namespace parlour::client {

struct FetchedReplay
{
    MatchHeader header;
    Replay replay;
};

class RemoteRecords final : public RecordSource
{
public:
    RemoteRecords(HostClient &host, MediaShelf &shelf)
        : m_host(host)
        , m_shelf(shelf)
    {}

    /// Only finished matches are listed.
    Reply<QList<PastMatch>> page(const HistoryFilter &filter, int count,
                                 const std::optional<PastMatch> &after) override;
    Reply<GameStats> stats(const QString &profileId, const QString &game) override;
    Reply<QList<PersonalBest>> bests(const QString &profileId, const QString &game) override;
    Reply<QList<Placing>> top(const QString &board, Ranking ranking) override;
    Reply<QStringList> boards(const QString &game) override;

    // These two answer once their pictures are on the shelf.
    Reply<QList<PackSummary>> packs() override;
    Reply<FetchedReplay> replay(const QString &matchId);

    /// packs() lists the private packs that these open too, each with its key for an id.
    void setPackKeys(const QStringList &keys) { m_packKeys = keys; }
    static Reply<PackSummary> linkedPack(HostClient &host, const QString &key);

private:
    void addLinked(const QList<PackSummary> &packs, QStringList keys,
                   const Promise<QList<PackSummary>> &all);
    template<typename T>
    Reply<T> withMedia(const Reply<T> &reply, std::function<Reply<Done>(const T &)> stock);

    HostClient &m_host;
    MediaShelf &m_shelf;
    QStringList m_packKeys;
};

} // namespace parlour::client
