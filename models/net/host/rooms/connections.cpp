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

Connections::Connections(Attendance &attendance, const Chat &chat, const RoomMatch &match,
                         Outbox &outbox, Clock &clock)
    : m_attendance(attendance)
    , m_chat(chat)
    , m_match(match)
    , m_outbox(outbox)
    , m_clock(clock)
{}

void Connections::attach(Peer *peer, const protocol::Welcome &welcome, int lastLine, bool wasHere)
{
    const int member = welcome.member;
    hangUp(member, {"replaced", Tr::tr("You have joined this room from somewhere else.")});
    m_connections.insert(member, {peer, lastLine, {}, wasHere});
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
    const Viewer only = m_match.onlySeatConcerned();
    QString forSpectators;
    for (auto connection = m_connections.cbegin(); connection != m_connections.cend();
         ++connection) {
        if (connection->matchSeen != m_match.header().id)
            continue;
        const Viewer viewer = m_match.seatOf(connection.key());
        if (only && viewer && viewer != only)
            continue;
        if (!viewer && forSpectators.isEmpty())
            forSpectators = protocol::encode(m_match.updateFor({}));
        m_outbox.post(connection->peer,
                      viewer ? protocol::encode(m_match.updateFor(viewer)) : forSpectators);
    }
}

void Connections::forgetMatch()
{
    for (Connection &connection : m_connections) {
        connection.matchSeen.clear();
        connection.wantsResult = true;
    }
}

void Connections::bringUpToDate(const std::optional<protocol::RoomView> &room)
{
    const QString frame = room ? protocol::encode(*room) : QString();
    const bool crowded = room && room->members.size() > protocol::RoomView::mostListed;
    const QString shared = crowded ? protocol::encode(trimmedFor(room->owner, *room)) : QString();

    for (auto connection = m_connections.begin(); connection != m_connections.end(); ++connection) {
        if (room && (!crowded || connection.key() == room->owner)) {
            connection->roomSeen = {};
            m_outbox.post(connection->peer, frame);
        } else if (room) {
            postCrowdedRoom(connection.key(), *connection, *room, shared);
        }
        for (const protocol::ChatLine &line : m_chat.linesAfter(connection->lastLine))
            m_outbox.post(connection->peer, protocol::encode(line));
        connection->lastLine = m_chat.lastNumber();
        postMatch(connection.key(), *connection);
    }
    for (const auto &[peer, answer] : std::exchange(m_answers, {}))
        m_outbox.post(peer, answer);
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
    if (viewer || m_match.isPlaying() || connection.wantsResult) {
        m_outbox.post(connection.peer,
                      protocol::encode(protocol::infoOf(m_match.header(), viewer)));
        m_outbox.post(connection.peer, protocol::encode(m_match.updateFor(viewer)));
    }
}

} // namespace parlour::host
