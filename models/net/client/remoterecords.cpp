#include "net/client/remoterecords.h"

#include "games/viewmedia.h"
#include "net/protocol/records.h"
#include "net/protocol/wire.h"
#include "packs/tr.h"

namespace parlour::client {

using protocol::AccountStats;

namespace {

Expected<FetchedReplay> replayFrom(const protocol::MatchReplay &sent)
{
    const Expected<MatchHeader> header = protocol::headerOf(sent.match);
    if (!header)
        return header.error();
    const auto isSound = [](const MatchView &step) { return protocol::isOfSaneSize(step.game); };
    if (sent.steps.isEmpty() || !std::ranges::all_of(sent.steps, isSound))
        return Error{Tr::tr("The server’s copy of that game cannot be shown.")};

    FetchedReplay fetched{*header, {sent.steps}};
    for (const MatchView &step : sent.steps) {
        for (const QString &ticket : mediaIn(step.game).tickets)
            fetched.replay.pictures.insert(ticket, {MediaShelf::ticketKey(header->id, ticket)});
    }
    return fetched;
}

} // namespace

Reply<QList<PastMatch>> RemoteRecords::page(const HistoryFilter &filter, int count,
                                            const std::optional<PastMatch> &after)
{
    QString target = "/matches?game=" + escaped(filter.game) + "&limit=" + QString::number(count);
    if (after)
        target += "&after=" + QString::number(after->playedAt) + '-' + escaped(after->matchId);

    return m_host.list<PastMatch>(target, "matches", count)
        .to<QList<PastMatch>>(&m_host, [](QList<PastMatch> matches) {
            matches.removeIf(
                [](const PastMatch &match) { return !match.outcome || !findGame(match.game); });
            return matches;
        });
}

Reply<GameStats> RemoteRecords::stats(const QString &, const QString &game)
{
    return m_host.read<GameStats>(m_host.ask("GET", "/stats?game=" + escaped(game)));
}

Reply<QList<PersonalBest>> RemoteRecords::bests(const QString &, const QString &game)
{
    return m_host.read<AccountStats>(m_host.ask("GET", "/stats?game=" + escaped(game)))
        .to<QList<PersonalBest>>(&m_host, [](const AccountStats &stats) { return stats.bests; });
}

Reply<QList<Placing>> RemoteRecords::top(const QString &board, Ranking ranking)
{
    const QString target =
        "/leaderboards/" + escaped(board).replace("%2F", "/") + "?ranking=" + json::nameOf(ranking);
    return m_host.list<Placing>(target, "places", ScoreRepository::places)
        .to<QList<Placing>>(&m_host, [](QList<Placing> places) {
            for (Placing &place : places)
                place.avatar = protocol::safeAvatar(place.avatar);
            return places;
        });
}

Reply<QStringList> RemoteRecords::boards(const QString &game)
{
    return m_host.gather("/leaderboards?game=" + escaped(game), "boards", 500)
        .to<QStringList>(&m_host, [](const QJsonArray &boards) {
            QStringList keys;
            for (const QJsonValue board : boards)
                keys.append(board["id"].toString());
            return keys;
        });
}

Reply<QList<PackSummary>> RemoteRecords::packs()
{
    using Packs = QList<PackSummary>;
    const Promise<Packs> all;
    m_host.list<PackSummary>("/packs", "packs", 200)
        .then(
            &m_host, [this, all](const Packs &listed) { addLinked(listed, m_packKeys, all); },
            [all](const Error &error) { all.keep(error); });
    return withMedia<Packs>(all.reply(), [this](const Packs &packs) {
        ViewMedia covers;
        for (const PackSummary &pack : packs)
            covers.hashes += mediaIn(pack.cover).hashes;
        return m_shelf.stock(m_host, covers);
    });
}

// A key that no longer works is passed over.
void RemoteRecords::addLinked(const QList<PackSummary> &packs, QStringList keys,
                              const Promise<QList<PackSummary>> &all)
{
    if (keys.isEmpty()) {
        all.keep(packs);
        return;
    }

    const QString key = keys.takeFirst();
    const auto add = [=, this](PackSummary pack) {
        pack.id = key;
        addLinked(packs + QList{pack}, keys, all);
    };
    linkedPack(m_host, key).then(&m_host, add, [=, this](const Error &) {
        addLinked(packs, keys, all);
    });
}

Reply<PackSummary> RemoteRecords::linkedPack(HostClient &host, const QString &key)
{
    return host.read<PackSummary>(host.ask("GET", "/packs/" + escaped(key)), "pack");
}

Reply<FetchedReplay> RemoteRecords::replay(const QString &matchId)
{
    const auto sent =
        m_host.read<protocol::MatchReplay>(m_host.ask("GET", "/matches/" + escaped(matchId)));
    return withMedia<FetchedReplay>(sent.to<FetchedReplay>(&m_host, replayFrom),
                                    [this](const FetchedReplay &fetched) {
                                        ViewMedia media{.tickets = fetched.replay.pictures.keys()};
                                        for (const MatchView &step : fetched.replay.steps)
                                            media.hashes += mediaIn(step.game).hashes;
                                        media.hashes.removeDuplicates();
                                        return m_shelf.stock(m_host, media, fetched.header.id);
                                    });
}

template<typename T>
Reply<T> RemoteRecords::withMedia(const Reply<T> &reply,
                                  std::function<Reply<Done>(const T &)> stock)
{
    const Promise<T> promise;
    const auto wait = [this, promise, stock](const T &value) {
        stock(value).then(&m_host, [promise, value](Done) { promise.keep(value); });
    };
    reply.then(&m_host, wait, [promise](const Error &error) { promise.keep(error); });
    return promise.reply();
}

} // namespace parlour::client
