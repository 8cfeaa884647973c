// An account's history and stats, and the server's leaderboards.
#include "net/host/api/routes.h"
#include "net/host/rooms/updates.h"
#include "net/protocol/records.h"
#include "net/protocol/wire.h"
#include "packs/tr.h"
#include "tables/replaytable.h"

namespace parlour::host {

namespace {

/// Gives each opponent as other players may know them: by name, not by profile.
QMap<PlayerId, PlayerId> publicNames(const Call &call, const QList<PlayerId> &opponents)
{
    QStringList ids;
    for (const PlayerId &opponent : opponents)
        ids.append(opponent.profileId());
    ids.removeAll(QString());
    ids.removeDuplicates();
    const QMap<QString, Profile> profiles = need(call.host.accounts.profiles(ids));

    QMap<PlayerId, PlayerId> names;
    for (const PlayerId &opponent : opponents) {
        const QString id = opponent.profileId();
        names[opponent] =
            id.isEmpty() ? opponent : PlayerId(PlayerId::Kind::Named, profiles[id].name);
    }
    return names;
}

http::Response listMatches(Call &call)
{
    std::optional<PastMatch> after;
    if (const QString cursor = call.query("after"); !cursor.isEmpty()) {
        const std::optional<qint64> playedAt = numberIn(cursor.section('-', 0, 0));
        if (!playedAt)
            reject(400, "malformed", Tr::tr("after must be the next of an earlier page."));
        after = PastMatch{.matchId = cursor.section('-', 1), .playedAt = *playedAt};
    }

    const int limit = call.limit(1000);
    const HistoryFilter filter{call.account->profile.id, call.game(),
                               HistoryFilter::State::Finished};
    QList<PastMatch> matches = need(call.host.history.page(filter, limit + 1, after));

    QList<PlayerId> opponents;
    for (const PastMatch &match : std::as_const(matches))
        opponents.append(match.opponent);
    const QMap<PlayerId, PlayerId> names = publicNames(call, opponents);
    for (PastMatch &match : matches)
        match.opponent = names[match.opponent];

    return Call::page(
        "matches", json::Writer::write(matches).toArray(), limit, [](const QJsonObject &match) {
            return QString::number(match["playedAt"].toInteger()) + '-' + match["id"].toString();
        });
}

http::Response showMatch(Call &call)
{
    const SavedMatch saved =
        need(call.host.matches.find(call.parameters[0])).value_or(SavedMatch());
    const QList<Player> &players = saved.header.players;
    const auto own = std::ranges::find(players, call.account->profile.id, &Player::profileId);
    const Expected<Replay> replay = own == players.end() ? Replay() : replayOf(saved);
    if (!replay)
        reject(503, "damaged", replay.error().message);
    if (replay->steps.isEmpty() || !replay->steps.last().result)
        reject(404, "no-match", Tr::tr("You have no finished game with that id."));

    const auto seat = Seat(own - players.begin());
    protocol::MatchReplay reply{protocol::infoOf(saved.header, seat), replay->steps};
    if (modeOf(saved.header.setup).dropIn)
        keepOnlyPodiumScores(reply.steps.last(), seat);
    return http::jsonResponse(200, json::write(reply));
}

http::Response showStats(Call &call)
{
    const QString &profileId = call.account->profile.id;
    protocol::AccountStats reply{need(call.host.history.stats(profileId, call.game())),
                                 need(call.host.scores.bests(profileId, call.game()))};

    const QMap<PlayerId, HistoryTally> byProfile = std::exchange(reply.stats.byOpponent, {});
    const QMap<PlayerId, PlayerId> names = publicNames(call, byProfile.keys());
    for (auto tally = byProfile.begin(); tally != byProfile.end(); ++tally) {
        HistoryTally &named = reply.stats.byOpponent[names[tally.key()]];
        named = {named.won + tally->won, named.drawn + tally->drawn, named.lost + tally->lost};
    }
    return http::jsonResponse(200, json::write(reply));
}

http::Response listBoards(Call &call)
{
    const QList<PackSummary> packs = need(call.host.sharing.publicPacks());
    const auto isOfPublicPack = [&](const QString &board) {
        return std::ranges::any_of(
            packs, [&](const PackSummary &pack) { return board.endsWith('/' + pack.id); });
    };

    QJsonArray boards;
    for (const GameKind &kind : catalogue()) {
        if (!call.game().isEmpty() && kind.id != call.game())
            continue;
        for (const QString &board : need(call.host.scores.boards(kind.id))) {
            if (!kind.boardsByPack || isOfPublicPack(board))
                boards.append(QJsonObject{{"id", board}});
        }
    }
    return call.pageOfAll("boards", boards);
}

http::Response showBoard(Call &call)
{
    const QString board = call.parameters[0];
    const GameKind *kind = findGame(board.section('/', 0, 0));
    if (!kind)
        reject(404, "no-board",
               Tr::tr("A board’s key starts with a game’s id, as in memory/free/4x4."));

    const QString asked = call.query("ranking");
    const Ranking usual = usualRanking(*kind);
    const std::optional<Ranking> ranking = asked.isEmpty() ? usual : json::named<Ranking>(asked);
    if (!ranking)
        reject(400, "malformed", Tr::tr("ranking must be score, time or total."));

    QList<Placing> places = numbered(need(call.host.scores.top(board, *ranking)), *ranking);
    QStringList ids;
    for (const Placing &place : std::as_const(places))
        ids.append(place.profileId);
    const QMap<QString, Profile> profiles = need(call.host.accounts.profiles(ids));

    for (Placing &place : places) {
        place.name = profiles[place.profileId].name;
        place.avatar = profiles[place.profileId].avatar;
        place.own = call.account && place.profileId == call.account->profile.id;
        if (!place.own)
            place.matchId.clear();
    }
    return http::jsonResponse(200, {{"board", board},
                                    {"ranking", json::nameOf(*ranking)},
                                    {"places", json::Writer::write(places)}});
}

} // namespace

QList<Route> recordRoutes()
{
    return {
        {"GET", "/matches", Access::SignedIn, listMatches},
        {"GET", "/matches/{id}", Access::SignedIn, showMatch},
        {"GET", "/stats", Access::SignedIn, showStats},
        {"GET", "/leaderboards", Access::Anyone, listBoards},
        {"GET", "/leaderboards/{board...}", Access::Optional, showBoard},
    };
}

} // namespace parlour::host
