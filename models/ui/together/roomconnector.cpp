#include "ui/together/roomconnector.h"

#include "net/protocol/sentences.h"
#include "storage/rooms.h"
#include "ui/app/services.h"
#include "ui/play/choices.h"
#include "ui/players/profiles.h"
#include "ui/settings/preferences.h"
#include "ui/together/currentroom.h"
#include "ui/together/devicekeys.h"
#include "ui/together/guestresults.h"
#include "ui/together/server.h"

namespace parlour {

using protocol::Destination;

RoomConnector::RoomConnector(Services &services, Preferences &preferences, Profiles &profiles,
                             Server &server, CurrentRoom &room)
    : m_services(services)
    , m_preferences(preferences)
    , m_profiles(profiles)
    , m_server(server)
    , m_room(room)
{
    connect(&m_preferences, &Preferences::changed, this, &RoomConnector::changed);
    connect(&m_profiles, &Profiles::changed, this, &RoomConnector::changed);
    connect(&m_server, &Server::changed, this, [this, known = m_server.host()]() mutable {
        if (!known.isEmpty() && known != m_server.host())
            cancel();
        known = m_server.host();
    });
    connect(&m_room, &CurrentRoom::left, this,
            [this] { m_preferences.remember("room/last", QVariantMap()); });
}

QString RoomConnector::name() const
{
    const QString usual = m_profiles.isUnnamed() ? m_server.name() : m_profiles.name();
    const QString chosen =
        m_preferences.recall("room/name/" + m_profiles.currentId(), {}).toString();
    return chosen.isEmpty() ? usual : chosen;
}

void RoomConnector::setName(const QString &name)
{
    m_preferences.remember("room/name/" + m_profiles.currentId(),
                           name == m_profiles.name() ? QString() : name);
}

QString RoomConnector::lastLink() const
{
    return m_preferences.recall("room/last", {}).toMap().value("link").toString();
}

QString RoomConnector::recentLink() const
{
    const Millis entered(m_preferences.recall("room/last", {}).toMap().value("at").toLongLong());
    const Millis now(m_services.clock.wallTime().toMSecsSinceEpoch());
    return now - entered < std::chrono::hours(12) ? lastLink() : QString();
}

QString RoomConnector::problemWithName() const
{
    return Profiles::problemWith(name());
}

bool RoomConnector::begin(bool presenting)
{
    cancel();
    if (const QString problem = problemWithName(); !problem.isEmpty() && !presenting) {
        emit failed(problem);
        return false;
    }
    m_attempt = new QObject(this);
    m_busy = true;
    m_presenting = presenting;
    m_aim = Aim::Join;
    emit changed();
    return true;
}

// What is waiting may be in the middle of calling back, so it goes later, and is deaf until then.
void RoomConnector::cancel()
{
    if (QObject *attempt = std::exchange(m_attempt, nullptr)) {
        for (QObject *child : attempt->children())
            child->blockSignals(true);
        attempt->deleteLater();
    }
    m_party.reset();
    m_busy = false;
    emit changed();
}

void RoomConnector::fail(const QString &message)
{
    cancel();
    emit failed(message);
}

std::function<void(const Error &)> RoomConnector::orFail()
{
    return [this](const Error &error) { fail(error.message); };
}

void RoomConnector::join(const QString &text)
{
    const Expected<Destination> wanted = protocol::destinationIn(text);
    if (text.trimmed().isEmpty())
        fail(tr("Type a room’s code, link or address."));
    else if (!wanted)
        fail(wanted.error().message);
    else if (wanted->host.isEmpty() && m_server.host().isEmpty())
        fail(tr("A code alone needs a server. For a party, press Find nearby, or type the address "
                "on the host’s screen."));
    else if (!begin())
        return;
    else if (!wanted->packKey.isEmpty())
        followPackLink(*wanted);
    else if (wanted->code.isEmpty())
        joinAddress(wanted->host);
    else
        knock({wanted->host.isEmpty() ? m_server.host() : wanted->host, wanted->code});
}

void RoomConnector::joinAddress(const QUrl &host)
{
    auto *client = new client::HostClient(host);
    client->setParent(m_attempt);

    const auto enterOnlyRoom = [this, host](const QList<RoomListing> &rooms) {
        if (rooms.isEmpty())
            fail(tr("That party is locked."));
        else
            knock({host, protocol::codeIn(rooms.first().code)});
    };
    const auto decide = [=, this](const protocol::Health &health) {
        if (health.kind == "party") {
            client->list<RoomListing>("/rooms", "rooms", 1)
                .then(m_attempt, enterOnlyRoom, orFail());
            return;
        }
        if (!m_server.host().isEmpty() && m_server.host() != host) {
            fail(tr("That is a server, and this device uses another. Stop using that one first, or "
                    "join by a room’s link."));
            return;
        }
        cancel();
        emit serverFound(host.toString());
    };
    client->read<protocol::Health>(client->ask("GET", "/health")).then(m_attempt, decide, orFail());
}

void RoomConnector::followPackLink(const Destination &link)
{
    if (!m_server.host().isEmpty() && m_server.host() != link.host) {
        fail(tr(
            "That pack is on a server, and this device uses another. Stop using that one first."));
        return;
    }

    auto *client = new client::HostClient(link.host);
    client->setParent(m_attempt);
    const auto offer = [this, link](const PackSummary &pack) {
        cancel();
        if (m_server.host().isEmpty())
            m_server.use(link.host, {});
        m_server.addPackKey(link.packKey);
        emit packLinked(json::nameOf(pack.kind), link.packKey);
    };
    client::RemoteRecords::linkedPack(*client, link.packKey).then(m_attempt, offer, orFail());
}

void RoomConnector::quickPlay()
{
    if (m_server.client() && begin())
        askServer("/quick-play", {}, protocol::Wish::Seat, 5);
}

void RoomConnector::hostOnServer(const QVariantMap &choices, bool listed)
{
    QJsonObject room = json::write(gameChoiceFrom(choices));
    room.insert("public", listed);
    if (!m_server.client() || !begin())
        return;
    m_aim = Aim::Open;
    askServer("/rooms", {{"room", room}}, {}, 0);
}

// Someone else may take the last seat first, and then there is another table.
void RoomConnector::askServer(const QString &target, const QJsonObject &body,
                              std::optional<protocol::Wish> wish, int triesLeft)
{
    const auto enter = [=, this](const QJsonObject &reply) {
        const std::function<void()> again = [=, this] {
            askServer(target, body, wish, triesLeft - 1);
        };
        knock({m_server.host(), protocol::codeIn(reply["room"]["code"].toString())}, wish,
              triesLeft > 0 ? again : nullptr);
    };
    m_server.client()->ask("POST", target, body).then(m_attempt, enter, orFail());
}

void RoomConnector::hostParty(const QVariantMap &choices)
{
    if (begin())
        startParty(choices);
}

void RoomConnector::present(const QVariantMap &choices)
{
    if (begin(true))
        startParty(choices);
}

bool RoomConnector::listen(const QString &profileId, std::optional<quint16> port)
{
    m_room.leave();
    Expected<std::unique_ptr<Party>> party = Party::start(m_services, profileId, port);
    if (party)
        m_party = std::move(*party);
    else
        fail(party.error().message);
    return m_party != nullptr;
}

void RoomConnector::resumeParty(const OpenParty &party)
{
    begin(true);
    m_presenting = party.bigScreen;
    m_aim = Aim::Resume;
    if (listen(party.profileId, quint16(party.port)))
        knock({m_party->ownAddress(), party.code});
}

void RoomConnector::startParty(const QVariantMap &choices)
{
    m_aim = Aim::Open;
    if (!listen(m_profiles.currentId()))
        return;
    m_party->openRoom(gameChoiceFrom(choices))
        .then(
            m_attempt,
            [this](const QString &code) {
                knock({m_party->ownAddress(), code});
            },
            orFail());
}

void RoomConnector::knock(const Destination &destination, std::optional<protocol::Wish> wish,
                          const std::function<void()> &ifFull)
{
    const QString link = destination.link().toString();
    protocol::Request hello{.name = problemWithName().isEmpty() ? name() : tr("Host"),
                            .avatar = m_profiles.avatar(),
                            .wish = m_presenting ? protocol::Wish::Watch : wish};
    if (link == lastLink())
        hello.token = m_preferences.recall("room/last", {}).toMap().value("token").toString();
    if (!m_party)
        hello.device = deviceKeyFor(link, m_preferences);
    if (m_party)
        hello.account = m_party->vouchFor({m_party->profileId(), hello.name, hello.avatar});
    else if (destination.host == m_server.host())
        hello.account = m_server.token();

    auto *client = new client::RoomClient(destination, hello, m_services.media, m_services.clock);
    client->setParent(m_attempt);
    connect(client, &client::RoomClient::ended, m_attempt, [=, this](const Refusal &why) {
        if (why.code == "signed-out" && destination.host == m_server.host()
            && hello.account == m_server.token())
            m_server.dropSignIn();
        if (link == lastLink() && why.code != "unreachable")
            m_preferences.remember("room/last", QVariantMap());
        if (why.code == "no-seat" && ifFull)
            ifFull();
        else
            fail(protocol::inOwnLanguage(why.message));
    });
    connect(client, &client::RoomClient::entered, m_attempt, [this, client, link] {
        client->disconnect(m_attempt);
        const bool hosting = m_party != nullptr;
        if (!hosting && !m_services.launch.kiosk)
            keepResultsFrom(*client, m_services, m_profiles.currentId());
        carryLabelsIn(*client, m_services);
        m_room.adopt(client, std::move(m_party));
        m_room.setBigScreen(m_presenting);
        if (m_aim == Aim::Open)
            emit opened();
        if (m_aim == Aim::Resume && m_room.playing())
            m_room.ask({.type = protocol::Ask::Pause});
        if (!hosting)
            m_preferences.remember(
                "room/last", QVariantMap{{"link", link},
                                         {"token", client->welcome().token},
                                         {"at", m_services.clock.wallTime().toMSecsSinceEpoch()}});
        cancel();
    });
}

} // namespace parlour
