#include "ui/together/guestresults.h"

#include "net/client/roomclient.h"
#include "ui/app/services.h"

namespace parlour {

void keepResultsFrom(client::RoomClient &client, Services &services, const QString &profileId)
{
    const auto keep = [&client, &services, profileId, seenInPlay = QString()]() mutable {
        MatchHeader header = client.match();
        const std::optional<Result> &result = client.update()->view.result;
        if (!result)
            seenInPlay = header.id;

        // A game alone against the server's clock is the account's.
        const bool ranIt =
            client.room().owner == client.welcome().member && seenInPlay == header.id;
        if (!result || result->size() != header.players.size()
            || client.room().choice.seats.size() < 2 || !(client.seat() || ranIt)
            || std::ranges::count(*result, Outcome::Abandoned, &SeatResult::outcome) > 0)
            return;

        if (client.seat())
            header.players[*client.seat()].profileId = profileId;
        services.results.keep(header, *result, profileId, services.clock.wallTime());
    };
    QObject::connect(&client, &client::RoomClient::updated, &client, keep);
}

void carryLabelsIn(client::RoomClient &client, Services &services)
{
    const auto carry = [&client, &services, latest = QString()]() mutable {
        if (const QString id = client.match().id; client.update()->view.result && id != latest)
            services.results.copyLabel(std::exchange(latest, id), id);
    };
    QObject::connect(&client, &client::RoomClient::updated, &client, carry);
}

} // namespace parlour
