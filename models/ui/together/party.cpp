#include "ui/together/party.h"

#include "net/host/host.h"
#include "net/protocol/discovery.h"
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

    // The usual port makes the shortest address to type, and any other will do.
    const QHostAddress address =
        launch.loopbackOnly ? QHostAddress::LocalHost : QHostAddress::AnyIPv4;
    Expected<quint16> port = party->m_host->listen(
        address, wantedPort.value_or(launch.loopbackOnly ? 0 : protocol::usualPort));
    if (!port)
        port = party->m_host->listen(address, 0);
    if (!port)
        return Error{
            Tr::tr("This device does not let Parlour host a party: %1.").arg(port.error().message)};

    party->m_port = *port;
    party->m_profileId = profileId;
    if (!launch.loopbackOnly)
        party->m_beacon = std::make_unique<protocol::Beacon>(*port);
    return party;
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

QUrl Party::guestAddress() const
{
    const QHostAddress onNetwork = m_beacon ? protocol::localNetworkAddress() : QHostAddress();
    return onNetwork.isNull() ? ownAddress() : addressOf(onNetwork, m_port);
}

} // namespace parlour
