// What a venue's kiosks share: the server's own packs, answers and all, and their scores.
#include "net/host/api/routes.h"
#include "net/host/names.h"
#include "net/protocol/records.h"
#include "packs/tr.h"

namespace parlour::host {

namespace {

http::Response showVenue(Call &call)
{
    const QList<PackSummary> packs = need(call.host.sharing.packsForVenue(call.venue.id));
    return http::jsonResponse(
        200, json::write(protocol::VenueInfo{call.venue.name, packs, call.venue.epoch}));
}

http::Response showWholePack(Call &call)
{
    return wholePackAmong(need(call.host.sharing.packsForVenue(call.venue.id)), call);
}

// A name that only this server's filter stops must not hold up the scores that wait behind it.
http::Response exchangeScores(Call &call)
{
    ScoreExchange sent = valid(json::read<ScoreExchange>(call.body));
    if (sent.revision < 0 || !std::ranges::all_of(sent.scores, protocol::isWellFormed))
        reject(400, "malformed",
               Tr::tr("A score needs an id of 32 hexadecimal digits, and a game’s board."));

    for (VenueScore &score : sent.scores)
        score.name = checkedPublicName(score.name).valueOr(generatedName());
    return http::jsonResponse(200,
                              json::write(need(call.host.venues.exchange(call.venue.id, sent))));
}

} // namespace

QList<Route> venueRoutes()
{
    return {
        {"GET", "/venue", Access::Kiosks, showVenue},
        {"GET", "/venue/packs/{revision}", Access::Kiosks, showWholePack},
        {"POST", "/venue/scores", Access::Kiosks, exchangeScores},
    };
}

} // namespace parlour::host
