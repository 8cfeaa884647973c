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

/// What it takes to open a party again.
struct OpenParty
{
    QString code;
    int port = 0;
    QString profileId;
    bool bigScreen = false;
    /// Milliseconds since 1970.
    qint64 openedAt = 0;
    QStringList practicePacks;

    static void fields(auto &self, auto &&field)
    {
        field("code", self.code);
        field("port", self.port);
        field("profileId", self.profileId);
        field("bigScreen", self.bigScreen);
        field("openedAt", self.openedAt);
        field("practicePacks", self.practicePacks);
    }
};

class Party
{
public:
    /// Starts to listen. Its finished matches are kept for this profile, except at a kiosk.
    static Expected<std::unique_ptr<Party>> start(Services &services, const QString &profileId,
                                                  std::optional<quint16> wantedPort = {});
    ~Party();

    Reply<QString> openRoom(const protocol::GameChoice &choice);

    /// See Host::vouchFor().
    QString vouchFor(const Profile &profile);

    QString profileId() const { return m_profileId; }

    /// See Host::offerForPractice().
    void offerForPractice(const QStringList &packIds);

    /// See Host::keepRooms().
    void keepRoom();

    /// A phone's system may close the socket of an app that is asleep, and tell nobody.
    void listenAgain();

    /// How this app reaches it.
    QUrl ownAddress() const;
    /// How guests may reach it, the likeliest first. With no network, that is only its own address.
    QList<QUrl> guestAddresses() const;
    quint16 port() const { return m_port; }

private:
    Party();
    /// Any other port will do, if that one is taken.
    Expected<Done> listen(quint16 wantedPort);

    std::unique_ptr<host::Host> m_host;

    std::unique_ptr<protocol::Beacon> m_beacon;
    quint16 m_port = 0;
    bool m_onNetwork = false;
    QString m_profileId;
};

} // namespace parlour
