#include "net/host/rooms/room.h"

#include "packs/tr.h"

using namespace std::chrono_literals;

namespace parlour::host {

using protocol::Ask;

Room::Room(const StoredRoom &stored, Roster roster, const RoomServices &services, QObject *parent)
    : QObject(parent)
    , m_code(stored.record.listing.code)
    , m_kind(services.host.kind)
    , m_limits(services.host.limits)
    , m_practice(services.host.practice)
    , m_pictures(services.host.pictures)
    , m_clock(services.clock)
    , m_roster(std::move(roster))
    , m_chat(stored.chat, services.clock)
    , m_activity(services.uptime, stored.record.active)
    , m_commits(services.journal, stored.record.version, [this] { return gatherChanges(); })
    , m_dealing(m_roster, m_seating, m_teams, m_match, services.host, services.dealer,
                services.clock)
{
    connectParts();
    for (const Member &member : std::as_const(m_roster.members))
        m_attendance.depart(member.id, m_clock.now());
    if (stored.match)
        m_match.resume(*stored.match);
    else if (!stored.record.matchId.isEmpty())
        m_dealing.notePackGone();

    // The write takes the room from any other host that still has it.
    noteChange();
}

void Room::connectParts()
{
    connect(&m_connections, &Connections::asked, this, &Room::handle);
    connect(&m_connections, &Connections::changed, this, &Room::noteChange);
    connect(&m_connections, &Connections::beat, &m_commits, &CommitCycle::touch);
    connect(&m_match, &RoomMatch::renamed, &m_connections, &Connections::postName);
    connect(&m_match, &RoomMatch::advanced, this, &Room::followMatch);
    connect(&m_dealing, &Dealing::changed, this, &Room::noteChange);
    connect(&m_dealing, &Dealing::changed, this, &Room::preparePictures);
    connect(&m_dealing, &Dealing::signInEnded, this, [this](int id) {
        m_membership.dismiss(id, Cause::Left,
                             {"signed-out", Tr::tr("Your sign-in has ended. Sign in again.")});
    });
    connect(&m_commits, &CommitCycle::collapsing, this, [this](const Refusal &why) {
        monitor::noteRoomLost();
        m_connections.detachAll(why);
        emit finished();
    });
    connect(&m_commits, &CommitCycle::delivered, this, [this] {
        if (m_roster.members.isEmpty() && !m_commits.isPending()) {
            m_commits.close();
            emit finished();
        }
    });
}

void Room::noteChange()
{
    m_changed = true;
    m_commits.touch();
}

void Room::handle(int id, const protocol::Request &request)
{
    const auto answer = [this, type = request.type, send = m_connections.answerFor(id, request.id)](
                            const Objection &objection) {
        send(objection);
        m_commits.touch();
        if (objection)
            monitor::noteRefusal(*objection);
        else if (type == Ask::Move)
            monitor::noteMove();
        if (objection || type == Ask::Ping)
            return;
        m_activity.note();
        if (type != Ask::Move && type != Ask::Chat)
            noteChange();
    };
    if (MemberRequests::covers(request))
        answer(m_memberRequests.carryOut(id, request));
    else
        m_ownerRequests.carryOut(id, request, answer);
}

// The room's view has the time that is left to a player who is away.
void Room::followMatch()
{
    m_connections.postViews();
    const auto isHurriedAway = [this](int id) {
        return !m_attendance.isHere(id) && m_match.dueTimeOf(id) != Millis::max();
    };
    m_changed =
        m_changed || !m_match.isPlaying()
        || (!m_match.match().isDropIn() && std::ranges::any_of(m_roster.players, isHurriedAway));
    if (!m_match.seatsConcerned())
        preparePictures();
    m_commits.hurry();
}

void Room::preparePictures()
{
    if (m_match.isPlaying())
        m_pictures.prepare(m_match.match().game().picturesToCome());
}

void Room::settle()
{
    const bool teamed = m_teams.settle(m_match.isPlaying());
    if (m_changed)
        m_match.followTeams();
    const bool admitted = (m_changed || teamed) && m_match.admitPlayers();
    const bool reseated = m_seating.settle(m_match.isPlaying(), m_clock.now());
    const bool relieved = m_standIn.settle(m_match.isPlaying(), m_clock.now());
    m_changed = m_changed || teamed || admitted || reseated || relieved;
    m_dealing.dealIfDue();
    if (m_changed && m_match.retime())
        m_connections.postViews();
    setAlarm();
}

// Moves mostly put deadlines off, so an alarm that is set is left to ring early.
void Room::setAlarm()
{
    const Millis now = m_clock.now();
    const Millis next =
        std::min({m_membership.deadline(), m_seating.deadline(now), m_standIn.deadline(now)});
    if (next >= m_alarm.value_or(Millis::max()))
        return;

    m_alarm = next;
    m_clock.after(next - now, this, [this, next] {
        if (m_alarm != next || m_commits.isClosed())
            return;
        m_alarm.reset();
        m_changed = m_membership.enforceDeadlines() || m_changed;
        settle();
        m_commits.touch();
    });
}

RoomChanges Room::gatherChanges()
{
    settle();
    m_connections.bringUpToDate(m_changed ? std::optional(view()) : std::nullopt);

    RoomChanges changes{m_code};
    if (std::exchange(m_changed, false) || m_activity.needsStoring())
        changes.record = record();
    m_chat.takeChanges(changes, m_kind == HostKind::Server);
    m_match.takeChanges(changes);
    changes.hosted = !m_roster.alone;
    return changes;
}

protocol::RoomView Room::view() const
{
    const Millis now = m_clock.now();
    const bool playing = m_match.isPlaying();
    protocol::RoomView room{
        .code = m_code,
        .choice = m_roster.choice,
        .owner = m_roster.owner,
        .locked = m_roster.locked,
        .filtered = m_roster.rules.filtered,
        .playing = playing,
        .offer = m_seating.offer(now),
        .dropIn = m_roster.isDropIn(),
        .quiet = m_roster.isQuiet(),
        .canStart = !playing && m_seating.canStart(),
        .canFill = !playing && m_seating.canFill(),
        .mode = m_roster.choice.mode().id,
        .rules = m_roster.rules,
        .teams = m_roster.teamCount(),
        .canPause = m_roster.mayPause(),
        .desk = {{m_roster.remoteKey, {}, gamesForRoom(m_roster.playerCount())}},
        .alone = m_roster.alone,
        .practice = !m_roster.alone && !m_practice.ids().isEmpty(),
        .standIn = m_standIn.member()};
    if (room.standIn)
        room.games = room.desk->games;
    if (const Objection &problem = m_dealing.problem())
        room.problem = {*problem};

    for (const Member &member : m_roster.members) {
        protocol::Person &person =
            room.members.emplace_back(static_cast<const protocol::Person &>(member));
        person.unapproved = !member.typedName.isEmpty();
        if (person.unapproved)
            room.desk->toApprove.append({member.id, member.typedName});
        if (m_attendance.isHere(member.id))
            continue;
        const Millis due = room.dropIn ? Millis::max() : m_match.dueTimeOf(member.id);
        person.away = std::min({m_membership.placeEnd(member), due, now + 24h}) - now;
    }
    return room;
}

RoomRecord Room::record()
{
    const bool listed =
        !m_roster.locked && !m_roster.alone && (m_roster.isPublic || m_kind == HostKind::Party);
    // A room that counts nobody is soon cleared away, and a private one keeps places for longer.
    const auto counts = [&](const Member &member) {
        return !listed || m_attendance.isHere(member.id);
    };
    const Member *owner = m_roster.find(m_roster.owner);
    const bool hasSpace =
        m_roster.members.size() < m_limits.peopleFor(m_roster.choice.seats.size());
    return {.listing = {m_code, m_roster.choice.game, owner ? owner->name : QString(),
                        int(std::ranges::count_if(m_roster.members, counts)),
                        hasSpace ? m_seating.spareSeats() : 0},
            .listed = listed,
            .state = json::text(m_roster),
            .matchId = m_match.exists() ? m_match.header().id : QString(),
            .active = m_activity.takeForStoring()};
}

} // namespace parlour::host
