#include "net/host/rooms/connections.h"

#include "net/protocol/wire.h"
#include "packs/tr.h"

namespace parlour::host {

namespace {

protocol::RoomView trimmedFor(int member, protocol::RoomView room)
{
    QList<protocol::Person> listed;
    std::ranges::copy_if(std::as_const(room.members), std::back_inserter(listed),
                         [&](const protocol::Person &person) {
                             return person.id == member || person.id == room.owner;
                         });
    room.members = listed;
    room.crowded = true;
    return room;
}

} // namespace

Connections::Connections(const Roster &roster, Attendance &attendance, const Chat &chat,
                         const RoomMatch &match, Outbox &outbox, Clock &clock)
    : m_roster(roster)
    , m_attendance(attendance)
    , m_chat(chat)
    , m_match(match)
    , m_outbox(outbox)
    , m_clock(clock)
{}

void Connections::attach(Peer *peer, const protocol::Welcome &welcome, int lastLine, bool wasHere)
{
    const int member = welcome.member;
    hangUp(member, {"replaced", Tr::tr("You have joined this room from somewhere else.")});
    m_connections.insert(
        member, {peer, lastLine, {}, wasHere, Role::Guest, wasHere ? 0 : m_chat.revision()});
    m_attendance.arrive(member);
    m_outbox.post(peer, protocol::encode(welcome));

    connect(peer, &Peer::asked, this,
            [this, member](const protocol::Request &request) { emit asked(member, request); });
    connect(peer, &QObject::destroyed, this, [this, member] {
        m_connections.remove(member);
        m_attendance.depart(member, m_clock.now());
        emit changed();
    });
    emit changed();
}

void Connections::hangUp(int member, const Refusal &why)
{
    if (Peer *peer = m_connections.take(member).peer) {
        peer->disconnect(this);
        m_outbox.postGoodbye(peer, why);
    }
}

void Connections::detach(int member, const Refusal &why)
{
    hangUp(member, why);
    m_attendance.forget(member);
    emit changed();
}

void Connections::detachAll(const Refusal &why)
{
    for (const int member : m_connections.keys())
        hangUp(member, why);
    m_attendance = {};
}

Answer Connections::answerFor(int member, std::optional<int> requestId)
{
    return [this, peer = m_connections.value(member).peer, requestId](const Verdict &verdict) {
        m_answers.append({peer, verdict ? protocol::encode(protocol::Refused{requestId, *verdict})
                                        : protocol::encode(protocol::Accepted{requestId})});
    };
}

void Connections::postViews()
{
    const std::optional<QList<Seat>> concerned = m_match.seatsConcerned();
    QString forSpectators;
    for (auto connection = m_connections.cbegin(); connection != m_connections.cend();
         ++connection) {
        if (connection->matchSeen != m_match.header().id)
            continue;
        const Viewer viewer = m_match.seatOf(connection.key());
        if (concerned && viewer && !concerned->contains(*viewer))
            continue;
        const Role role = m_roster.roleOf(connection.key());
        const bool isPlain = !viewer && role == Role::Guest;
        if (isPlain && forSpectators.isEmpty())
            forSpectators = protocol::encode(m_match.updateFor({}, role));
        m_outbox.post(connection->peer,
                      isPlain ? forSpectators : protocol::encode(m_match.updateFor(viewer, role)));
    }
}

void Connections::forgetMatch()
{
    for (Connection &connection : m_connections)
        connection.matchSeen.clear();
}

void Connections::bringUpToDate(const std::optional<protocol::RoomView> &room)
{
    if (room)
        postRoom(*room);
    for (auto connection = m_connections.begin(); connection != m_connections.end(); ++connection) {
        if (const Role role = room ? m_roster.roleOf(connection.key()) : connection->role;
            std::exchange(connection->role, role) != role)
            connection->matchSeen.clear();
        postChat(*connection);
        postMatch(connection.key(), *connection);
    }
    for (const auto &[peer, answer] : std::exchange(m_answers, {}))
        m_outbox.post(peer, answer);
}

void Connections::postRoom(const protocol::RoomView &forHost)
{
    protocol::RoomView room = forHost;
    room.desk.reset();
    room.members.removeIf([](const protocol::Person &person) { return person.remote; });
    const bool crowded = room.members.size() > protocol::RoomView::mostListed;
    const QString shared = protocol::encode(crowded ? trimmedFor(room.owner, room) : room);

    for (auto connection = m_connections.begin(); connection != m_connections.end(); ++connection) {
        const bool isHost = m_roster.isHost(connection.key());
        if (crowded && !isHost) {
            postCrowdedRoom(connection.key(), *connection, room, shared);
        } else {
            connection->roomSeen = {};
            m_outbox.post(connection->peer, isHost ? protocol::encode(forHost) : shared);
        }
    }
}

void Connections::postChat(Connection &connection)
{
    if (std::exchange(connection.chatRevision, m_chat.revision()) != m_chat.revision())
        m_outbox.post(connection.peer, protocol::encode(m_chat.unsaid()));
    for (const protocol::ChatLine &line : m_chat.linesAfter(connection.lastLine))
        m_outbox.post(connection.peer, protocol::encode(line));
    connection.lastLine = m_chat.lastNumber();
}

// Someone else's coming or going changes nothing in it, and so sends nothing.
void Connections::postCrowdedRoom(int member, Connection &connection,
                                  const protocol::RoomView &room, const QString &shared)
{
    const auto own = std::ranges::find(room.members, member, &protocol::Person::id);
    const std::pair state(shared, own == room.members.end() ? QJsonObject() : json::write(*own));
    if (std::exchange(connection.roomSeen, state) != state)
        m_outbox.post(connection.peer, protocol::encode(trimmedFor(member, room)));
}

void Connections::postMatch(int member, Connection &connection)
{
    if (!m_match.exists()
        || std::exchange(connection.matchSeen, m_match.header().id) == m_match.header().id)
        return;
    const Viewer viewer = m_match.seatOf(member);
    connection.wantsResult =
        connection.wantsResult || viewer || m_match.isPlaying() || connection.role != Role::Guest;
    if (connection.wantsResult) {
        m_outbox.post(connection.peer,
                      protocol::encode(protocol::infoOf(m_match.header(), viewer)));
        m_outbox.post(connection.peer,
                      protocol::encode(m_match.updateFor(viewer, connection.role)));
    }
}

} // namespace parlour::host
