#include "net/host/rooms/membership.h"

#include "net/host/names.h"
#include "net/protocol/wire.h"
#include "packs/tr.h"

namespace parlour::host {

using protocol::Naming;
using protocol::Wish;

namespace {

Event eventOfGoing(Cause cause)
{
    switch (cause) {
    case Cause::Away:
        return Event::TimedOut;
    case Cause::Stalled:
        return Event::Stalled;
    case Cause::Removed:
        return Event::Removed;
    default:
        return Event::Left;
    }
}

} // namespace

Membership::Membership(const Parts &parts, HostKind kind, const Limits &limits, Clock &clock)
    : m_room(parts)
    , m_admission(parts.roster, parts.attendance, limits)
    , m_kind(kind)
    , m_limits(limits)
    , m_clock(clock)
{}

// Someone who is turned away changes nothing.
Objection Membership::enter(Peer *peer, const Arrival &arrival)
{
    if (arrival.hello.wish == Wish::Ask) {
        return m_room.roster.rules.naming == Naming::Generated && !m_room.roster.members.isEmpty()
                 ? Refusal{"name-given", Tr::tr("This room gives you a name.")}
                 : Refusal{"name-needed", Tr::tr("Type a name first.")};
    }
    if (Objection objection = m_admission.objectionTo(arrival))
        return objection;
    if (m_admission.hasRemoteKey(arrival) && m_admission.idOf(arrival) != m_room.roster.owner)
        return admitRemote(peer, arrival);
    Member *member = m_room.roster.find(m_admission.idOf(arrival));
    return member ? reconnect(peer, *member, arrival) : admit(peer, arrival);
}

Objection Membership::reconnect(Peer *peer, Member &member, const Arrival &arrival)
{
    if (arrival.profile && arrival.profile->id != member.profileId) {
        const Expected<QString> name = nameIn(arrival, false);
        if (!name)
            return Refusal{"bad-name", name.error().message};
        rename(member, *name, arrival);
    }
    if (!arrival.onlyReconnects())
        m_room.activity.note();
    m_room.connections.attach(peer, {member.id, m_admission.recognise(member, arrival)},
                              std::max(member.firstLine - 1, arrival.hello.lastLine.value_or(0)),
                              true);
    return std::nullopt;
}

Objection Membership::admit(Peer *peer, const Arrival &arrival)
{
    const Renewal renewal =
        m_admission.renewalBy(arrival, m_room.activity.quietFor(), m_clock.now());
    if (renewal == Renewal::Room && m_room.match.hasChanges())
        return Refusal{protocol::Bye::retry, Tr::tr("The room is saving its last game.")};
    const Expected<QString> name = nameIn(arrival, renewal == Renewal::Room);
    if (!name)
        return Refusal{"bad-name", name.error().message};
    if (renewal == Renewal::Room)
        reset();

    const Member *before = m_room.roster.findAnyone(m_admission.idOf(arrival));
    Member person = before ? *before : Member();
    const bool plays = arrival.hello.wish != Wish::Watch;
    const bool resumes = before && m_room.match.involves(person.id) && !m_room.roster.isDropIn();
    const bool takesOver = renewal == Renewal::Game && plays && m_room.match.isPlaying();
    const bool seats = m_room.seating.spareSeats() > 0 || resumes || takesOver;
    if (arrival.hello.wish == Wish::Seat && !seats)
        return Refusal{"no-seat", Tr::tr("This game is full.")};
    if (!makeSpace())
        return Refusal{"room-full",
                       Tr::tr("This room has %1 people in it, which is the most it takes.")
                           .arg(m_limits.peopleFor(m_room.roster.choice.seats.size()))};
    if (takesOver)
        m_room.match.stop(Cause::Deserted);

    rename(person, *name, arrival);
    person.firstLine = m_room.chat.lastNumber() + 1;
    person.sittingOut = !plays;
    const QString token = m_admission.recognise(person, arrival);
    const int id = m_room.roster.add(person).id;

    const bool displacesBot = !m_room.match.isPlaying() && m_room.seating.hasBotToSpare();
    const QString notice = plays && !seats && !displacesBot
                             ? Tr::tr("This game is full. You can watch and chat, and "
                                      "you will be offered the next free seat.")
                             : QString();
    m_room.connections.attach(peer, {id, token, notice}, m_room.chat.lastNumber(), false);
    if (plays)
        m_room.seating.askForSeat(id);
    if (takesOver)
        m_room.seating.seatThoseWhoAreHere();
    if (!m_room.roster.isCrowded())
        m_room.chat.announce(Event::Joined, person.name);
    m_room.activity.note();
    return std::nullopt;
}

// It needs no space, and is not announced. A phone that was in the room gives up its seat.
Objection Membership::admitRemote(Peer *peer, const Arrival &arrival)
{
    Roster &roster = m_room.roster;
    roster.remoteKey.clear();
    const int known = m_admission.idOf(arrival);
    if (roster.find(known))
        dismiss(known, Cause::Left,
                {"replaced", Tr::tr("You have joined this room from somewhere else.")});
    for (Member &gone : roster.former) {
        if (gone.id == known)
            gone.deviceHash = gone.tokenHash = gone.profileId = QString();
    }

    Member remote{{.name = roster.find(roster.owner)->name,
                   .avatar = roster.find(roster.owner)->avatar,
                   .remote = true}};
    remote.firstLine = roster.find(roster.owner)->firstLine;
    const QString token = m_admission.recognise(remote, arrival);
    m_room.connections.attach(peer, {roster.add(remote).id, token}, remote.firstLine - 1, false);
    m_room.activity.note();
    return std::nullopt;
}

Expected<QString> Membership::nameIn(const Arrival &arrival, bool renewing) const
{
    const Roster &roster = m_room.roster;
    if (!renewing && roster.rules.naming == Naming::Generated)
        return generatedName();
    return checkedPublicName(arrival.profile ? arrival.profile->name : arrival.hello.name,
                             renewing || roster.rules.filtered || roster.isPublic);
}

QString Membership::freeName(const QString &name, int id) const
{
    QStringList playing;
    for (const Player &player :
         m_room.match.isPlaying() ? m_room.match.header().players : QList<Player>()) {
        if (player.member != id || id == 0)
            playing.append(player.name);
    }
    return m_admission.freeName(name, id, playing);
}

// A player has one name for a whole match. Someone who may not chat could talk by changing theirs.
void Membership::rename(Member &member, const QString &name, const Arrival &arrival) const
{
    const Roster &roster = m_room.roster;
    if (member.id != 0 && m_room.match.involves(member.id))
        return;

    QString chosen = name;
    if (member.id != 0 && (member.muted || member.named || roster.isQuiet())) {
        chosen = member.name;
    } else if (roster.rules.naming != Naming::Typed) {
        member.named = true;
        if (roster.rules.naming == Naming::Approved)
            member.typedName = std::exchange(chosen, generatedName());
    }
    member.name = freeName(chosen, member.id);
    member.avatar =
        protocol::safeAvatar(arrival.profile ? arrival.profile->avatar : arrival.hello.avatar);
}

// A spectator whose connection is down gives way to someone who is here.
bool Membership::makeSpace()
{
    const QList<Member> &members = m_room.roster.members;
    if (members.size() < m_limits.peopleFor(m_room.roster.choice.seats.size()))
        return true;

    const auto found = std::ranges::find_if(members, [this](const Member &member) {
        return !member.seat && !m_room.attendance.isHere(member.id)
            && !m_room.match.involves(member.id) && !m_room.roster.isHost(member.id);
    });
    if (found == members.end())
        return false;
    dismiss(found->id, Cause::Left, {});
    return true;
}

void Membership::reset()
{
    m_room.connections.detachAll(
        {"reset",
         Tr::tr("The room was quiet for a while, and someone else has started it afresh.")});
    m_room.roster.reset();
    m_room.chat.clear();
    m_room.match.discard();
}

void Membership::giveUpSeat(int id, Cause cause)
{
    m_room.roster.find(id)->sittingOut = true;
    m_room.match.withdraw(id, cause);
    m_room.seating.stand(id);
}

void Membership::dismiss(int id, Cause cause, const Refusal &goodbye)
{
    if (const Member &member = *m_room.roster.find(id);
        !member.remote && !m_room.roster.isCrowded())
        m_room.chat.announce(eventOfGoing(cause), member.name);
    giveUpSeat(id, cause);
    m_room.connections.detach(id, goodbye);
    m_room.roster.retire(id, [this](int other) { return m_room.attendance.isHere(other); });
}

Millis Membership::placeEnd(const Member &member) const
{
    const std::optional<Millis> since = m_room.attendance.awaySince(member.id);
    if (!since || m_kind == HostKind::Party)
        return Millis::max();
    if (!m_room.roster.isPublic)
        return *since + m_limits.privatePlace;
    const bool blocksSeat = member.seat && !m_room.match.involves(member.id);
    return *since + (blocksSeat ? m_limits.away : m_limits.inactiveRoom);
}

Millis Membership::deadline() const
{
    Millis next = m_room.match.deadline();
    for (const Member &member : std::as_const(m_room.roster.members))
        next = std::min(next, placeEnd(member));
    return next;
}

bool Membership::enforceDeadlines()
{
    const Millis now = m_clock.now();
    const std::optional<RoomMatch::Overdue> late = m_room.match.overdue(now);
    if (late)
        timeOut(*late);

    bool anyone = late.has_value();
    for (const int id : m_room.seating.unready(now)) {
        m_room.chat.announce(Event::Stalled, m_room.roster.find(id)->name);
        giveUpSeat(id, Cause::Stalled);
        anyone = true;
    }
    for (const Member &member : QList<Member>(m_room.roster.members)) {
        if (now >= placeEnd(member)) {
            lapse(member.id);
            anyone = true;
        }
    }
    return anyone;
}

// Had anyone been waiting for them, their time would have run out long before. So nobody wins by
// this.
void Membership::lapse(int id)
{
    if (const Viewer seat = m_room.match.seatOf(id); m_room.match.involves(id)
                                                     && !m_room.match.match().isOut(*seat)
                                                     && !m_room.match.match().playsOnWithout(*seat))
        m_room.match.stop(Cause::Deserted);
    dismiss(id, Cause::Away, {});
}

// When a family breaks off for tea, one after another runs out of time. The last has not won.
bool Membership::nobodyIsPlaying(const RoomMatch::Overdue &late) const
{
    const Match &match = m_room.match.match();
    const QList<Entry> &log = match.log();
    const auto latest = std::find_if(
        log.rbegin(), log.rend(), [](const Entry &entry) { return entry.kind != EntryKind::Tick; });
    return !m_room.roster.isPublic && late.cause == Cause::Stalled
        && !match.playsOnWithout(*m_room.match.seatOf(late.member)) && latest != log.rend()
        && (latest->cause == Cause::Stalled || latest->cause == Cause::Away);
}

// Whoever was only away is back in the match as soon as they are back. Whoever stalled has to say
// so, or they would hold up every round. At a public table, neither keeps their seat.
void Membership::timeOut(const RoomMatch::Overdue &late)
{
    Member *member = m_room.roster.find(late.member);
    if (!member || m_room.roster.isDropIn()) {
        m_room.match.withdraw(late.member, late.cause);
    } else if (m_room.roster.isPublic && late.cause == Cause::Away) {
        dismiss(late.member, late.cause, {});
    } else if (nobodyIsPlaying(late)) {
        m_room.match.stop(Cause::Deserted);
    } else {
        member->sittingOut = late.cause == Cause::Stalled;
        m_room.chat.announce(eventOfGoing(late.cause), member->name);
        m_room.match.withdraw(late.member, late.cause);
        if (m_room.roster.isPublic)
            m_room.seating.stand(late.member);
    }
}

} // namespace parlour::host
