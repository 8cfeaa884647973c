// Finding and making rooms, and what a host says about itself.
#include "net/host/api/routes.h"
#include "net/host/rooms/creation.h"
#include "net/protocol/address.h"
#include "net/protocol/records.h"
#include "net/protocol/wire.h"
#include "packs/tr.h"

namespace parlour::host {

namespace {

http::Response roomResponse(int status, const Call &call, const QString &code)
{
    return http::jsonResponse(
        status,
        {{"room", QJsonObject{{"code", code}, {"link", call.request.origin + "/rooms/" + code}}}});
}

QString newRoom(const Call &call, const protocol::GameChoice &choice, bool isPublic)
{
    call.spend(call.host.newRooms, call.request.address);
    const std::variant<QString, Refusal> made = createRoom(call.host, choice, isPublic);
    if (const auto *refusal = std::get_if<Refusal>(&made))
        throw Rejection{refusal->code == "bad-choice" ? 400 : 503, *refusal};
    return std::get<QString>(made);
}

http::Response makeRoom(Call &call)
{
    if (!call.body["room"].isObject())
        reject(400, "malformed", Tr::tr("room is missing."));
    const QJsonObject room = call.body["room"].toObject();
    const bool isPublic = booleanIn(room["public"]).value_or(false);
    return roomResponse(201, call,
                        newRoom(call, valid(json::read<protocol::GameChoice>(room)), isPublic));
}

http::Response listRooms(Call &call)
{
    // A party's room outlasts any quiet spell.
    const Millis idle =
        call.host.kind == HostKind::Party ? Millis::max() / 2 : call.host.limits.inactiveRoom;
    const int limit = call.limit(100);
    const QList<RoomListing> rooms =
        need(call.host.rooms.search({idle, false, call.game(), call.query("after"), limit + 1}));
    return Call::page("rooms", json::Writer::write(rooms).toArray(), limit,
                      [](const QJsonObject &room) { return room["code"].toString(); });
}

// A class that presses at the same moment should fill tables two by two.
http::Response quickPlay(Call &call)
{
    constexpr std::chrono::seconds timeToArrive{5};
    const QMutexLocker lock(&call.host.promisedMutex);
    QHash<QString, HostServices::Promised> &promised = call.host.promised;
    promised.removeIf(
        [&](QHash<QString, HostServices::Promised>::iterator it) { return it->until <= call.now; });

    const RoomSearch wanted{
        call.host.limits.inactiveRoom, true, call.game(), {}, int(promised.size()) + 1};
    for (const RoomListing &room : need(call.host.rooms.search(wanted))) {
        const int left =
            std::min(room.freeSeats, promised.value(room.code, {room.freeSeats}).seatsLeft);
        if (left > 0) {
            promised.insert(room.code, {left - 1, call.now + timeToArrive});
            return roomResponse(200, call, room.code);
        }
    }

    const QString usual = std::ranges::find(catalogue(), true, &GameKind::forQuickPlay)->id;
    const protocol::GameChoice choice = usualChoice(call.game().isEmpty() ? usual : call.game());
    const QString code = newRoom(call, choice, true);
    promised.insert(code, {int(choice.seats.size()) - 1, call.now + timeToArrive});
    return roomResponse(201, call, code);
}

// A proxy cuts off every player of a server that fails this, so a short outage must not.
http::Response health(Call &call)
{
    if (call.host.database.unavailableFor() > call.host.limits.databaseOutage)
        rejectAsUnavailable();
    QJsonObject reply =
        json::write(protocol::Health{json::nameOf(call.host.kind), protocol::version});
    reply.insert("status", "ok");
    return http::jsonResponse(200, reply);
}

} // namespace

QList<Route> roomRoutes()
{
    return {
        {"GET", "/rooms", Access::Guests, listRooms},
        {"POST", "/rooms", Access::Anyone, makeRoom},
        {"POST", "/quick-play", Access::Anyone, quickPlay},
        {"GET", "/health", Access::Guests, health, Work::Instant},
    };
}

} // namespace parlour::host
