#include "net/host/rooms/standin.h"

namespace parlour::host {

// A party's owner is the device that it runs on, and a class waits for its teacher.
Millis StandIn::neededFrom() const
{
    const std::optional<Millis> since = m_attendance.awaySince(m_roster.owner);
    const auto runsIt = [this](const Member &member) {
        return member.remote && m_attendance.isHere(member.id);
    };
    if (!since || m_kind == HostKind::Party || m_roster.members.size() > Roster::mostOfAFew
        || std::ranges::any_of(m_roster.members, runsIt))
        return Millis::max();
    return *since + m_limits.away;
}

bool StandIn::settle(bool playing, Millis now)
{
    std::optional<int> first;
    for (const Member &member :
         playing || now < neededFrom() ? QList<Member>() : m_roster.members) {
        if (m_attendance.isHere(member.id) && !member.muted)
            first = std::min(first.value_or(member.id), member.id);
    }
    return std::exchange(m_member, first) != first;
}

Millis StandIn::deadline(Millis now) const
{
    const Millis from = neededFrom();
    return from > now ? from : Millis::max();
}

} // namespace parlour::host
