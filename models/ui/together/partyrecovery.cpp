#include "ui/together/partyrecovery.h"

#include "storage/rooms.h"
#include "ui/app/services.h"
#include "ui/together/currentroom.h"
#include "ui/together/practicechoice.h"
#include "ui/together/roomconnector.h"

#include <QCoreApplication>

namespace parlour {

namespace {

constexpr char partySetting[] = "party/open";
constexpr std::chrono::hours worthCarryingOnFor{12};

} // namespace

// A kiosk is for the next visitor.
PartyRecovery::PartyRecovery(Services &services, CurrentRoom &room, RoomConnector &connector,
                             PracticeChoice &practice)
    : m_services(services)
    , m_room(room)
    , m_connector(connector)
    , m_practice(practice)
{
    if (services.launch.kiosk) {
        end();
        return;
    }
    connect(qApp, &QCoreApplication::aboutToQuit, this, &PartyRecovery::keepForNextStart);
    connect(&room, &CurrentRoom::changed, this, &PartyRecovery::note);
    connect(&practice, &PracticeChoice::changed, this, &PartyRecovery::note);
    services.settings.get(partySetting).then(this, [this](const QJsonValue &stored) {
        const Expected<OpenParty> party = json::read<OpenParty>(stored.toObject());
        consider(party ? *party : OpenParty());
    });
}

void PartyRecovery::consider(const OpenParty &party)
{
    RoomRepository(m_services.database)
        .load(party.code)
        .then(this, [this, party](const std::optional<StoredRoom> &room) {
            if (m_room.hosting() || m_connector.busy())
                return;
            m_party = party;
            const Millis age(m_services.clock.wallTime().toMSecsSinceEpoch() - party.openedAt);
            m_offered = room && age < worthCarryingOnFor;
            if (m_offered)
                emit changed();
            else
                end();
        });
}

void PartyRecovery::note()
{
    if (!m_room.hosting())
        return;
    if (std::exchange(m_resuming, false) && m_party.code == m_room.code())
        m_practice.offerAll(m_party.practicePacks);
    if (m_party.code == m_room.code() && m_party.bigScreen == m_room.bigScreen()
        && m_party.practicePacks == m_practice.packs())
        return;
    m_party = {m_room.code(),
               m_room.party()->port(),
               m_room.party()->profileId(),
               m_room.bigScreen(),
               m_services.clock.wallTime().toMSecsSinceEpoch(),
               m_practice.packs()};
    m_services.settings.set(partySetting, json::write(m_party));
}

void PartyRecovery::keepForNextStart()
{
    const auto isGuestHere = [this](const protocol::Person &person) {
        return person.id != m_room.self().id && !person.away;
    };
    if (m_room.hosting() && std::ranges::any_of(m_room.view().members, isGuestHere))
        m_room.party()->keepRoom();
}

void PartyRecovery::carryOn()
{
    m_offered = false;
    emit changed();
    m_resuming = true;
    m_connector.resumeParty(m_party);
}

void PartyRecovery::end()
{
    RoomRepository(m_services.database, m_party.profileId).closeAll(m_services.clock.wallTime());
    m_services.database.scrub();
    if (std::exchange(m_offered, false))
        emit changed();
}

} // namespace parlour
