#include "net/host/rooms/room.h"

#include "net/host/rooms/creation.h"
#include "net/host/rooms/journal.h"
#include "net/host/rooms/uptime.h"
#include "net/protocol/wire.h"
#include "packs/tr.h"

using namespace std::chrono_literals;

namespace parlour::host {

Room::Room(const StoredRoom &stored, const Surroundings &surroundings, QObject *parent)
    : QObject(parent)
    , m_with(surroundings)
    , m_limits(surroundings.backing.limits)
    , m_code(stored.record.listing.code)
    , m_roster(json::read<Roster>(stored.record.state).valueOr({}))
    , m_chat(stored.chat, surroundings.clock)
    , m_active(std::min(stored.record.active, surroundings.uptime.now()))
    , m_activeStored(stored.record.active)
    , m_version(stored.record.version)
{
    for (const Member &member : std::as_const(m_roster.members))
        m_presence[member.id].awaySince = m_with.clock.now();
    if (stored.match)
        setMatch(*stored.match, RoomMatch::Age::Stored);

    // The write takes the room from any other host that still has it.
    rosterChanged();
}

void Room::touch()
{
    if (!m_finished && !std::exchange(m_queued, true))
        m_with.journal.add(this);
}

void Room::rosterChanged()
{
    m_rosterChanged = true;
    touch();
}

void Room::markActive()
{
    m_active = m_with.uptime.now();
}

void Room::attach(int id, Peer *peer)
{
    detach(id, {"replaced", Tr::tr("You have joined this room from somewhere else.")});
    m_presence[id].peer = peer;
    m_presence[id].matchSeen.clear();

    connect(peer, &Peer::asked, this, [this, id](const Request &request) { handle(id, request); });
    connect(peer, &QObject::destroyed, this, [this, id] {
        m_presence[id].awaySince = m_with.clock.now();
        rosterChanged();
    });
    rosterChanged();
}

void Room::detach(int id, const Refusal &why)
{
    if (Peer *peer = std::exchange(m_presence[id].peer, nullptr)) {
        peer->disconnect(this);
        m_outbox.postGoodbye(peer, why);
    }
}

RoomChanges Room::takeChanges()
{
    RoomChanges changes{m_code};
    if (m_finished)
        return changes;

    offerSeat();
    hurryTheUnready();
    dealIfReady();
    admitLatecomers();
    setAlarm();

    const QString room = m_rosterChanged ? protocol::encode(view()) : QString();
    for (auto presence = m_presence.begin(); presence != m_presence.end(); ++presence) {
        if (presence->peer && m_rosterChanged)
            m_outbox.post(presence->peer, room);
        if (presence->peer)
            bringUpToDate(presence.key(), *presence);
    }
    for (const auto &[peer, frame] : std::exchange(m_answers, {}))
        m_outbox.post(peer, frame);
    m_outbox.seal();

    if (std::exchange(m_rosterChanged, false) || m_active > m_activeStored)
        changes.record = record();
    changes.chat = m_chat.takeUnsaved();
    if (m_match)
        m_match->takeChanges(changes);
    m_queued = false;

    // A rematch may have had to wait for this result to be taken.
    if (changes.result)
        touch();
    return changes;
}

void Room::committed()
{
    m_outbox.deliver();
    if (m_roster.members.isEmpty() && !m_queued && !std::exchange(m_finished, true))
        emit finished();
}

void Room::compareWith(int storedVersion)
{
    if (storedVersion > m_version)
        collapse();
}

void Room::collapse()
{
    const Refusal why{protocol::Bye::retry, Tr::tr("The host could not save that. Reconnecting.")};
    for (const int id : m_presence.keys())
        detach(id, why);
    m_outbox.abandon(why);
    if (!std::exchange(m_finished, true))
        emit finished();
}

void Room::bringUpToDate(int id, Presence &presence)
{
    for (const protocol::ChatLine &line : m_chat.linesAfter(presence.lastLine))
        m_outbox.post(presence.peer, protocol::encode(line));
    presence.lastLine = m_chat.lastNumber();

    if (!m_match || std::exchange(presence.matchSeen, m_match->header().id) == m_match->header().id)
        return;
    const Viewer viewer = m_roster.viewerOf(id);
    if (viewer || isPlaying() || presence.cameBack) {
        m_outbox.post(presence.peer, protocol::encode(protocol::infoOf(m_match->header(), viewer)));
        m_outbox.post(presence.peer, protocol::encode(m_match->updateFor(viewer)));
    }
}

void Room::setMatch(const SavedMatch &saved, RoomMatch::Age age)
{
    Expected<std::unique_ptr<Referee>> referee = Referee::create(saved, m_with.clock);
    if (!referee)
        return;

    const qsizetype people =
        std::ranges::count(saved.header.setup.seats, QString(), &SeatSetup::bot);
    const bool contested = (people > 1 || m_roster.isPublic) && !(*referee)->match().isDropIn();
    m_match = std::make_unique<RoomMatch>(std::move(*referee), age,
                                          contested ? std::optional(m_limits.stall) : std::nullopt,
                                          m_with.clock);
    connect(m_match.get(), &RoomMatch::advanced, this, &Room::matchAdvanced);
}

void Room::matchAdvanced()
{
    QString forSpectators;
    for (auto presence = m_presence.cbegin(); presence != m_presence.cend(); ++presence) {
        if (!presence->peer || presence->matchSeen != m_match->header().id)
            continue;
        const Viewer viewer = m_roster.viewerOf(presence.key());
        if (!viewer && forSpectators.isEmpty())
            forSpectators = protocol::encode(m_match->updateFor({}));
        m_outbox.post(presence->peer,
                      viewer ? protocol::encode(m_match->updateFor(viewer)) : forSpectators);
    }

    if (m_match->isOver())
        score(*m_match->match().result());
    touch();
}

void Room::score(const Result &result)
{
    ++m_roster.matchesPlayed;
    rosterChanged();

    const auto won = std::ranges::find(result, Outcome::Won, &SeatResult::outcome);
    if (won == result.end()) {
        m_chat.announce(result.size() > 1 ? Event::Drawn : Event::Lost);
        return;
    }

    const Seat seat = Seat(won - result.begin());
    const QString name = m_match->header().players[seat].name;
    m_chat.announce(Event::Won, name.isEmpty() ? Tr::tr("The bot") : name);
    m_roster.botWins.resize(result.size());
    Member *winner = m_roster.find(m_roster.players.value(seat));
    ++(winner ? winner->wins : m_roster.botWins[seat]);
}

protocol::RoomView Room::view() const
{
    const Millis now = m_with.clock.now();
    protocol::RoomView room{m_code,          m_roster.choice,   {},         m_roster.owner,
                            m_roster.locked, m_roster.filtered, isPlaying()};
    room.quiet = m_roster.quiet;
    for (const Member &member : m_roster.members) {
        protocol::Person &person =
            room.members.emplace_back(static_cast<const protocol::Person &>(member));
        if (!isHere(member.id))
            person.away = graceEnd(member) - now;
    }
    room.dropIn = m_roster.isDropIn();
    if (m_offeredTo != 0)
        room.offer = {m_offeredTo, m_offerEnd - now};
    return room;
}

RoomRecord Room::record()
{
    if (m_active > m_activeStored)
        m_activeStored = m_active + 15s;

    const Member *owner = m_roster.find(m_roster.owner);
    const auto here = [this](const Member &member) { return isHere(member.id); };
    return {.listing = {m_code, m_roster.choice.game, owner ? owner->name : QString(),
                        int(std::ranges::count_if(m_roster.members, here)),
                        hasSeatFor(0) && m_roster.members.size() < m_limits.peoplePerRoom
                            ? int(m_roster.freeSeats().size())
                            : 0},
            .listed =
                !m_roster.locked && (m_roster.isPublic || m_with.backing.kind == HostKind::Party),
            .state = json::write(m_roster),
            .matchId = m_match ? m_match->header().id : QString(),
            .active = m_activeStored,
            .version = ++m_version};
}

} // namespace parlour::host
