// What anyone in a room can ask of it: to play, to talk, and to change seats or teams.
#pragma once

#include "net/host/rooms/membership.h"
#include "net/host/rooms/teams.h"

namespace parlour::host {

class MemberRequests
{
public:
    MemberRequests(Roster &roster, Chat &chat, Seating &seating, Teams &teams, RoomMatch &match,
                   Membership &membership, const Limits &limits, Clock &clock);

    static bool covers(const protocol::Request &request);
    Objection carryOut(int id, const protocol::Request &request);

private:
    Objection say(const Member &member, const QString &text);
    Objection getReady(Member &member);
    Objection sit(Member &member);
    Objection pickTeam(Member &member, std::optional<int> team);
    Objection spendLineOf(int id);

    Roster &m_roster;
    Chat &m_chat;
    Seating &m_seating;
    Teams &m_teams;
    RoomMatch &m_match;
    Membership &m_membership;
    const Limits &m_limits;
    Clock &m_clock;
    /// By member. One that is whole again is dropped.
    QHash<int, Allowance> m_lines;
};

} // namespace parlour::host
