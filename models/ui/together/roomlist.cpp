#include "ui/together/roomlist.h"

#include "net/protocol/address.h"
#include "ui/together/server.h"

using namespace std::chrono_literals;

namespace parlour {

namespace {

constexpr int mostRoomsShown = 30;

QList<OpenRoomRow> rowsFor(const QUrl &host, const QList<RoomListing> &listings, bool nearby)
{
    QList<OpenRoomRow> rows;
    for (const RoomListing &room : listings) {
        if (findGame(room.game) && protocol::codeIn(room.code) == room.code)
            rows.append({room, protocol::Destination{host, room.code}.link().toString(), nearby});
    }
    return rows;
}

} // namespace

void RoomList::use(Server &server)
{
    m_server = &server;
    connect(&m_poll, &QTimer::timeout, this, &RoomList::poll);
    connect(m_server, &Server::changed, this, &RoomList::poll);
}

void RoomList::setLive(bool live)
{
    if (live)
        m_poll.start(2s);
    else
        m_poll.stop();
    poll();
    emit changed();
}

void RoomList::poll()
{
    const auto show = [this](const QList<OpenRoomRow> &rows, const QString &problem) {
        m_asked.clear();
        m_public = rows;
        m_problem = problem;
        publish();
    };

    client::HostClient *client = m_server->client();
    if (!client)
        show({}, {});
    if (!client || !live() || m_asked == client)
        return;
    m_asked = client;
    client
        ->list<RoomListing>("/rooms?limit=" + QString::number(mostRoomsShown), "rooms",
                            mostRoomsShown)
        .then(
            this,
            [show, host = client->host()](const QList<RoomListing> &rooms) {
                show(rowsFor(host, rooms, false), {});
            },
            [show](const Error &error) { show({}, error.message); });
}

void RoomList::findNearby()
{
    m_nearby.clear();
    m_searching = true;
    m_seeker = std::make_unique<protocol::Seeker>();

    connect(m_seeker.get(), &protocol::Seeker::found, this, [this](const QUrl &host) {
        auto *party = new client::HostClient(host);
        party->setParent(m_seeker.get());
        party->list<RoomListing>("/rooms", "rooms", 1)
            .then(party, [this, host](const QList<RoomListing> &rooms) {
                // A host with two networks answers on both.
                if (!rooms.isEmpty() && resolve(rooms.first().code) == rooms.first().code)
                    m_nearby += rowsFor(host, rooms, true);
                publish();
            });
    });
    connect(m_seeker.get(), &protocol::Seeker::finished, this, [this] {
        m_searching = false;
        emit changed();
    });
    publish();
}

QString RoomList::resolve(const QString &text) const
{
    for (const OpenRoomRow &row : m_nearby) {
        if (row.room.code == protocol::codeIn(text))
            return row.link;
    }
    return text;
}

void RoomList::publish()
{
    m_rows.assign(m_nearby + m_public);
    emit changed();
}

} // namespace parlour
