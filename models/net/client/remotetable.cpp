#include "net/client/remotetable.h"

namespace parlour::client {

RemoteTable::RemoteTable(RoomClient &client)
    : m_client(&client)
    , m_matchId(client.match().id)
{
    if (client.seat())
        m_seats.append(*client.seat());
}

void RemoteTable::open()
{
    connect(m_client, &RoomClient::updated, this, &RemoteTable::publish);
    connect(m_client, &RoomClient::reseated, this, [this] {
        if (!isCurrent())
            return;
        if (const Viewer seat = m_client->seat())
            m_seats = {*seat};
        emit reseated(m_client->match());
    });
    connect(m_client, &RoomClient::moveRefused, this,
            [this](const Refusal &why) { emit refused(m_seats.value(0), why); });
    publish();
}

void RemoteTable::publish()
{
    if (isCurrent() && m_client->update())
        emit updated(m_client->update()->view);
}

void RemoteTable::play(Seat, const QJsonObject &move)
{
    if (isCurrent())
        m_client->play(move);
}

// The host has done the cropping.
std::optional<Picture> RemoteTable::picture(const QString &ticket) const
{
    return ticket.isEmpty() ? std::nullopt
                            : std::optional(Picture{MediaShelf::ticketKey(m_matchId, ticket)});
}

} // namespace parlour::client
