#include "net/host/host.h"

#include "net/host/api/router.h"
#include "net/host/http/listener.h"
#include "net/host/platformfiles.h"
#include "net/host/rooms/creation.h"
#include "net/host/rooms/roomdirectory.h"
#include "packs/tr.h"

namespace parlour::host {

namespace {

Limits withinFileLimit(Limits limits)
{
    limits.connections = connectionsPossible(limits.connections);
    return limits;
}

} // namespace

struct Host::Parts
{
    Parts(Database &database, Clock &clock, const HostOptions &options)
        : wallClock(clock)
        , host{database, options.kind, withinFileLimit(options.limits), options.hostId}
        , dealer(host.packs, host.matches, options.fixedSeed, options.fixedStanding)
        , listener(host.limits, options.tls, options.behindProxy)
        , router(host, clock)
        , rooms(host, dealer, clock)
    {}

    const Clock &wallClock;
    HostServices host;
    Dealer dealer;
    http::Listener listener;
    Router router;
    RoomDirectory rooms;
};

Host::Host(Database &database, Clock &clock, const HostOptions &options)
    : m_parts(std::make_unique<Parts>(database, clock, options))
    , m_keepsRooms(options.kind != HostKind::Party)
{
    Parts &parts = *m_parts;
    parts.listener.onRequest = [&parts](const http::Request &request) {
        return parts.router.serve(request);
    };
    parts.listener.onSocket = [&parts](QWebSocket *socket, const http::Request &request) {
        parts.rooms.admit(socket, request);
    };
}

Host::~Host()
{
    if (m_keepsRooms)
        return;
    m_parts->rooms.dismissAll({"closed", Tr::tr("The host has ended the party.")});
    m_parts->host.rooms.closeAll(m_parts->wallClock.wallTime());
    m_parts->host.database.scrub();
}

Expected<quint16> Host::listen(const QHostAddress &address, quint16 port)
{
    m_parts->listener.close();
    if (!m_parts->listener.listen(address, port))
        return Error{m_parts->listener.errorString()};
    return m_parts->listener.serverPort();
}

Reply<QString> Host::openRoom(const protocol::GameChoice &choice)
{
    const Promise<QString> promise;
    m_parts->router.offload([promise, choice, &host = m_parts->host] {
        const std::variant<QString, Refusal> made = createRoom(host, choice, Company::Invited);
        if (const auto *refusal = std::get_if<Refusal>(&made))
            promise.keep(Error{refusal->message});
        else
            promise.keep(std::get<QString>(made));
    });
    return promise.reply();
}

void Host::offerForPractice(const QStringList &packIds)
{
    m_parts->host.practice.set(packIds);
    m_parts->rooms.noteChangeInAll();
}

QString Host::vouchFor(const Profile &profile)
{
    return m_parts->rooms.vouchFor(profile);
}

} // namespace parlour::host
