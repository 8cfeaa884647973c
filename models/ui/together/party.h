// A host inside the app, for one room, which people nearby can find.
#pragma once

#include "net/protocol/address.h"
#include "net/protocol/messages.h"
#include "storage/profiles.h"

namespace parlour {

struct Services;

namespace host {
class Host;
}
namespace protocol {
class Beacon;
}

class Party
{
public:
    /// Starts to listen. Its finished matches are kept for this profile, except at a kiosk.
    static Expected<std::unique_ptr<Party>> start(Services &services, const QString &profileId);
    ~Party();

    Reply<QString> openRoom(const protocol::GameChoice &choice);

    /// See Host::vouchFor().
    QString vouchFor(const Profile &profile);

    /// How this app reaches it, and how guests do.
    QUrl ownAddress() const;
    QUrl guestAddress() const;

private:
    Party();

    std::unique_ptr<host::Host> m_host;
    std::unique_ptr<protocol::Beacon> m_beacon;
    quint16 m_port = 0;
};

} // namespace parlour
