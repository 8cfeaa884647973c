// What only a room's owner can ask of it: to set its game going, and to keep order.
#pragma once

#include "net/host/rooms/dealing.h"
#include "net/host/rooms/membership.h"

namespace parlour::host {

class OwnerRequests
{
public:
    OwnerRequests(Roster &roster, Seating &seating, RoomMatch &match, Dealing &dealing,
                  Membership &membership);

    void carryOut(int id, const protocol::Request &request, const Answer &answer);

private:
    Verdict atOnce(const protocol::Request &request);
    void choose(int id, const protocol::GameChoice &choice, const Answer &answer);
    Verdict fillWithBots();
    Verdict stop();
    Verdict moderate(const protocol::Request &request);

    Roster &m_roster;
    Seating &m_seating;
    RoomMatch &m_match;
    Dealing &m_dealing;
    Membership &m_membership;
};

} // namespace parlour::host
