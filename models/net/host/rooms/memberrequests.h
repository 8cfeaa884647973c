// What anyone in a room can ask of it: to play, to talk, and to change seats.
#pragma once

#include "net/host/rooms/membership.h"

namespace parlour::host {

class MemberRequests
{
public:
    MemberRequests(Roster &roster, Chat &chat, Seating &seating, RoomMatch &match,
                   Membership &membership, const Limits &limits, Clock &clock);

    static bool covers(protocol::Ask type);
    Verdict carryOut(int id, const protocol::Request &request);

private:
    Verdict say(const Member &member, const QString &text);
    Verdict getReady(Member &member);
    Verdict sit(Member &member);
    Verdict spendLineOf(int id);

    Roster &m_roster;
    Chat &m_chat;
    Seating &m_seating;
    RoomMatch &m_match;
    Membership &m_membership;
    const Limits &m_limits;
    Clock &m_clock;
    /// By member. One that is whole again is dropped.
    QHash<int, Allowance> m_lines;
};

} // namespace parlour::host
