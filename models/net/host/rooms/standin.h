// Who chooses and starts games for a small room while its owner's phone sleeps.
//
// That is all they may do: they see no answers, and cannot stop a game or remove anyone.
#pragma once

#include "net/host/hostservices.h"
#include "net/host/rooms/attendance.h"
#include "net/host/rooms/roster.h"

namespace parlour::host {

class StandIn
{
public:
    StandIn(const Roster &roster, const Attendance &attendance, HostKind kind, const Limits &limits)
        : m_roster(roster)
        , m_attendance(attendance)
        , m_kind(kind)
        , m_limits(limits)
    {}

    std::optional<int> member() const { return m_member; }

    /// Returns whether it is someone else now. There is none during a match.
    bool settle(bool playing, Millis now);
    Millis deadline(Millis now) const;

private:
    Millis neededFrom() const;

    const Roster &m_roster;
    const Attendance &m_attendance;
    HostKind m_kind;
    const Limits &m_limits;
    std::optional<int> m_member;
};

} // namespace parlour::host
