#include "ui/together/party.h"

#include "net/host/host.h"
#include "net/protocol/discovery.h"
#include "net/protocol/networks.h"
#include "packs/tr.h"
#include "ui/app/services.h"

namespace parlour {

namespace {

QUrl addressOf(const QHostAddress &address, quint16 port)
{
    return QUrl("http://" + address.toString() + ':' + QString::number(port));
}

} // namespace

Party::Party() = default;
Party::~Party() = default;

Expected<std::unique_ptr<Party>> Party::start(Services &services, const QString &profileId,
                                              std::optional<quint16> wantedPort)
{
    const Launch &launch = services.launch;
    std::unique_ptr<Party> party(new Party);
    party->m_host = std::make_unique<host::Host>(
        services.database, services.clock,
        host::HostOptions{.kind = host::HostKind::Party,
                          .fixedSeed = launch.fixedSeed,
                          .fixedStanding = launch.fixedStanding,
                          .hostId = launch.kiosk ? QString() : profileId});

    party->m_onNetwork = !launch.loopbackOnly;
    party->m_profileId = profileId;
    // The usual port makes the shortest address to type.
    const Expected<Done> listening =
        party->listen(wantedPort.value_or(launch.loopbackOnly ? 0 : protocol::usualPort));
    if (!listening)
        return Error{Tr::tr("This device does not let Parlour host a party: %1.")
                         .arg(listening.error().message)};
    return party;
}

Expected<Done> Party::listen(quint16 wantedPort)
{
    const QHostAddress address = m_onNetwork ? QHostAddress::AnyIPv4 : QHostAddress::LocalHost;
    Expected<quint16> port = m_host->listen(address, wantedPort);
    if (!port)
        port = m_host->listen(address, 0);
    if (!port)
        return port.error();

    m_port = *port;
    m_beacon = m_onNetwork ? std::make_unique<protocol::Beacon>(m_port) : nullptr;
    return Done();
}

void Party::listenAgain()
{
    if (const Expected<Done> listening = listen(m_port); !listening)
        qWarning() << "The party cannot listen again:" << listening.error().message;
}

void Party::offerForPractice(const QStringList &packIds)
{
    m_host->offerForPractice(packIds);
}

void Party::keepRoom()
{
    m_host->keepRooms();
}

Reply<QString> Party::openRoom(const protocol::GameChoice &choice)
{
    return m_host->openRoom(choice);
}

QString Party::vouchFor(const Profile &profile)
{
    return m_host->vouchFor(profile);
}

QUrl Party::ownAddress() const
{
    return addressOf(QHostAddress::LocalHost, m_port);
}

QList<QUrl> Party::guestAddresses() const
{
    QList<QUrl> addresses;
    for (const protocol::Network &network :
         m_onNetwork ? protocol::localNetworks() : QList<protocol::Network>())
        addresses.append(addressOf(network.address, m_port));
    return addresses.isEmpty() ? QList{ownAddress()} : addresses;
}

} // namespace parlour
