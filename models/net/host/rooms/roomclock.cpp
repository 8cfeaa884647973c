// What happens in a room when time passes: grace runs out, offers lapse, and the room goes quiet.
#include "net/host/rooms/room.h"
#include "net/host/rooms/uptime.h"
#include "packs/tr.h"

namespace parlour::host {

bool Room::isInactive() const
{
    const bool spared = m_with.backing.kind == HostKind::Party && isHere(m_roster.owner);
    return !spared && m_with.uptime.now() - m_active >= m_limits.inactiveRoom;
}

Millis Room::graceEnd(const Member &member) const
{
    const bool waitedFor =
        member.seat && (m_roster.isPublic || (isPlaying() && m_match->isContested()));
    return m_presence.value(member.id).awaySince
         + (waitedFor ? m_limits.away : m_limits.inactiveRoom);
}

// With nobody here the game is left to run, as the last one to drop out would end it.
Millis Room::dropOutTime(int id) const
{
    const Viewer seat = m_roster.viewerOf(id);
    const bool holdsUp = seat && !isHere(id) && isPlaying() && m_match->match().isDropIn()
                      && !m_match->match().mayJoin(*seat) && !lineUp().isEmpty();
    return holdsUp ? m_presence.value(id).awaySince + m_limits.dropOut : Millis::max();
}

void Room::offerSeat()
{
    const auto wants = [this](const Member &member) { return member.waiting && isHere(member.id); };
    const QList<Member> &members = m_roster.members;
    const auto first = std::ranges::find_if(members, wants);
    const int next = first == members.end() || m_roster.freeSeats().isEmpty() ? 0 : first->id;

    if (std::exchange(m_offeredTo, next) != next) {
        m_offerEnd = m_with.clock.now() + m_limits.seatOffer;
        m_rosterChanged = true;
    }
}

// Otherwise someone who has walked away would hold a public table for ever.
void Room::hurryTheUnready()
{
    const auto seatedAnd = [this](bool ready) {
        return std::ranges::any_of(std::as_const(m_roster.members), [ready](const Member &member) {
            return member.seat && member.ready == ready;
        });
    };
    if (m_roster.isPublic && !isPlaying() && !m_roster.isDropIn() && seatedAnd(true)
        && seatedAnd(false))
        m_readyEnd = m_readyEnd.value_or(m_with.clock.now() + m_limits.stall);
    else
        m_readyEnd.reset();
}

// Moves only ever put deadlines off, so an alarm that is set is left to ring early.
void Room::setAlarm()
{
    Millis next =
        std::min(m_offeredTo != 0 ? m_offerEnd : Millis::max(), m_readyEnd.value_or(Millis::max()));
    for (const Member &member : std::as_const(m_roster.members)) {
        if (!isHere(member.id))
            next = std::min({next, graceEnd(member), dropOutTime(member.id)});
    }
    for (const Millis due : m_match ? m_match->dueTimes() : QMap<Seat, Millis>())
        next = std::min(next, due);

    if (next >= m_alarm.value_or(Millis::max()))
        return;
    m_alarm = next;
    m_with.clock.after(next - m_with.clock.now(), this, [this, next] {
        if (m_alarm != next)
            return;
        m_alarm.reset();
        enforceDeadlines();
        setAlarm();
    });
}

void Room::enforceDeadlines()
{
    const Millis now = m_with.clock.now();
    if (m_offeredTo != 0 && now >= m_offerEnd) {
        if (const Member *member = m_roster.find(std::exchange(m_offeredTo, 0));
            member && member->waiting)
            m_roster.stand(member->id);
        rosterChanged();
    }

    const bool tooLate = m_readyEnd && now >= *m_readyEnd;
    if (tooLate)
        m_readyEnd.reset();
    for (const Member &before : QList<Member>(m_roster.members)) {
        if (!isHere(before.id) && now >= graceEnd(before)) {
            dismiss(before.id, Event::TimedOut, {});
        } else if (now >= dropOutTime(before.id)) {
            m_match->referee().forfeit(*m_roster.viewerOf(before.id));
        } else if (tooLate && before.seat && !before.ready && !isPlaying()) {
            m_chat.announce(Event::Stalled, before.name);
            giveUpSeat(before.id);
        }
    }

    // If several are stalling, the one whose time ran out first loses.
    const QMap<Seat, Millis> dueTimes = m_match ? m_match->dueTimes() : QMap<Seat, Millis>();
    const auto first = std::min_element(dueTimes.begin(), dueTimes.end());
    if (first != dueTimes.end() && now >= *first) {
        m_chat.announce(Event::Stalled, m_match->header().players[first.key()].name);
        m_match->referee().forfeit(first.key());
        // Otherwise they could sit on a public table for ever.
        if (const int id = m_roster.players.value(first.key());
            m_roster.isPublic && m_roster.find(id))
            m_roster.stand(id);
    }
}

} // namespace parlour::host
