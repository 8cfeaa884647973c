#include "net/host/rooms/door.h"

#include "net/host/secrets.h"
#include "net/protocol/address.h"
#include "net/protocol/wire.h"
#include "packs/tr.h"

using namespace std::chrono_literals;

namespace parlour::host {

namespace {

void turnAway(Peer *peer, const Refusal &why)
{
    if (peer)
        peer->dismiss(why);
}

Refusal dataUnavailable()
{
    return {protocol::Bye::retry, Tr::tr("The host cannot reach its data. Try again in a moment.")};
}

} // namespace

Door::Door(Backing &backing, Dealer &dealer, Clock &clock)
    : m_uptime(backing.rooms, clock)
    , m_journal(backing.rooms, clock)
    , m_services{backing, dealer, clock, m_uptime, m_journal}
    , m_wrongCodes(backing.limits.wrongCodes)
{
    connect(&m_pulse, &QTimer::timeout, this, [this] {
        for (QObject *peer : m_peers.children())
            static_cast<Peer *>(peer)->checkPulse();
    });
    connect(&backing.database, &Database::erased, this, &Door::compareVersions);
    m_pulse.start(backing.limits.pulse);
    if (backing.kind == HostKind::Server) {
        tidy();
        lookForTakeovers();
    }
}

// The rooms go first, so that they do not take the closing sockets for people leaving.
Door::~Door()
{
    qDeleteAll(findChildren<Room *>(Qt::FindDirectChildrenOnly));
}

void Door::admit(QWebSocket *socket, const http::Request &request)
{
    const bool forRoom = request.path.size() == 2 && request.path[0] == "rooms";
    const QString code = forRoom ? protocol::codeIn(request.path[1]) : QString();

    auto *peer = new Peer(socket, request.address, m_services.backing.limits, &m_peers);
    connect(peer, &Peer::asked, this, [this, peer, code](const protocol::Request &asked) {
        if (asked.type == protocol::Ask::Hello)
            identify(code, {peer, {asked}});
        else
            peer->send(protocol::encode(
                protocol::Refused{asked.id, {"early", Tr::tr("Wait for the welcome.")}}));
    });
}

void Door::dismissAll(const Refusal &why)
{
    for (QObject *peer : m_peers.children())
        static_cast<Peer *>(peer)->dismiss(why);
}

QString Door::vouchFor(const Profile &profile)
{
    const QString token = newToken();
    m_vouched.insert(hashOfToken(token), profile);
    return token;
}

void Door::identify(const QString &code, Visitor visitor)
{
    const QString token = visitor.arrival.hello.account;
    if (m_vouched.contains(hashOfToken(token)))
        visitor.arrival.profile = m_vouched[hashOfToken(token)];
    if (token.isEmpty() || m_services.backing.kind == HostKind::Party) {
        findRoom(code, visitor);
        return;
    }

    const auto proceed = [this, code, visitor](const std::optional<Account> &account) mutable {
        if (!account) {
            turnAway(visitor.peer,
                     {"signed-out", Tr::tr("Your sign-in has ended. Sign in again.")});
            return;
        }
        visitor.arrival.profile = account->profile;
        visitor.arrival.signInHash = hashOfToken(visitor.arrival.hello.account);
        findRoom(code, visitor);
    };
    m_services.backing.accounts.byToken(hashOfToken(token), m_services.clock.wallTime())
        .then(this, proceed,
              [visitor](const Error &) { turnAway(visitor.peer, dataUnavailable()); });
}

void Door::findRoom(const QString &code, const Visitor &visitor)
{
    if (Room *room = m_rooms.value(code)) {
        letIn(room, visitor);
        return;
    }

    m_waiting[code].append(visitor);
    if (m_waiting[code].size() > 1)
        return;
    m_services.backing.rooms.load(code).then(
        this, [this, code](const std::optional<StoredRoom> &stored) { loaded(code, stored); },
        [this, code](const Error &) {
            for (const Visitor &waiting : m_waiting.take(code))
                turnAway(waiting.peer, dataUnavailable());
        });
}

void Door::loaded(const QString &code, const std::optional<StoredRoom> &stored)
{
    Room *room = stored ? new Room(*stored, m_services, this) : nullptr;
    if (room) {
        m_rooms.insert(code, room);
        connect(room, &Room::finished, this, [this, code] { m_rooms.take(code)->deleteLater(); });
    }
    for (const Visitor &visitor : m_waiting.take(code))
        letIn(room, visitor);
}

// Once an address has guessed too often, it hears the same whether or not the room exists. Members
// still get back in.
void Door::letIn(Room *room, const Visitor &visitor)
{
    Peer *peer = visitor.peer;
    if (!peer)
        return;

    const Millis now = m_services.clock.now();
    if (m_wrongCodes.isSpent(peer->address(), now) && !(room && room->knows(visitor.arrival))) {
        peer->dismiss(
            {"too-many",
             Tr::tr("There have been too many wrong codes from your network. Wait a minute.")});
    } else if (!room) {
        m_wrongCodes.take(peer->address(), now);
        peer->dismiss({"no-room", Tr::tr("There is no room with that code. It may have closed.")});
    } else if (const std::optional<Refusal> refusal = room->enter(peer, visitor.arrival)) {
        peer->dismiss(*refusal);
    } else {
        peer->disconnect(this);
    }
}

// A write would show it too, but players who are waiting write nothing. Meanwhile the other host
// counts them as away.
void Door::lookForTakeovers()
{
    compareVersions();
    m_services.clock.after(10s, this, [this] { lookForTakeovers(); });
}

void Door::compareVersions()
{
    if (m_rooms.isEmpty())
        return;
    m_services.backing.rooms.versionsOf(m_rooms.keys())
        .then(this, [this](const QHash<QString, int> &versions) {
            for (auto stored = versions.begin(); stored != versions.end(); ++stored) {
                if (Room *room = m_rooms.value(stored.key()))
                    room->compareWith(*stored);
            }
        });
}

void Door::tidy()
{
    m_services.backing.rooms.removeIdle(1h, 24h);
    m_services.backing.accounts.removeExpiredTokens(m_services.clock.wallTime());
    m_services.clock.after(5min, this, [this] { tidy(); });
}

} // namespace parlour::host
