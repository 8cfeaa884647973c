// Serves REST and rooms on one port. parlour-server and the app's "Host a party" both run this.
#pragma once

#include "net/host/hostservices.h"
#include "net/protocol/messages.h"
#include "tables/clock.h"

#include <QHostAddress>
#include <QSslConfiguration>

namespace parlour::host {

struct HostOptions
{
    HostKind kind = HostKind::Server;
    Limits limits;
    std::optional<QSslConfiguration> tls;
    /// Believe X-Forwarded-For and X-Forwarded-Proto.
    bool behindProxy = false;
    /// See Dealer.
    QString fixedSeed;
    Standing fixedStanding = Standing::Practice;
    /// The profile for which a party keeps its finished matches. Empty to keep none.
    QString hostId;
};

class Host
{
public:
    /// The database and the clock must outlive it.
    Host(Database &database, Clock &clock, const HostOptions &options);
    /// A party tells its guests that it is over, and removes its room. A server's rooms stay
    /// stored.
    ~Host();

    /// Returns the port, which the system picks if `port` is 0. It gives up any that it had, and
    /// keeps its connections.
    Expected<quint16> listen(const QHostAddress &address, quint16 port);

    /// A party's room is then left stored, as a server's are, and its guests keep trying to return.
    void keepRooms() { m_keepsRooms = true; }

    /// Makes a party's room, and gives its code.
    Reply<QString> openRoom(const protocol::GameChoice &choice);

    /// A party's guests may play alone with these packs, and at the games that have none.
    void offerForPractice(const QStringList &packIds);

    /// A token with which a profile of this device can enter a room as if signed in.
    QString vouchFor(const Profile &profile);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
    bool m_keepsRooms;
};

} // namespace parlour::host
