// What only a room's owner, or their remote control, can ask of it.
#pragma once

#include "net/host/rooms/dealing.h"
#include "net/host/rooms/moderation.h"
#include "net/host/rooms/standin.h"

namespace parlour::host {

class OwnerRequests
{
public:
    OwnerRequests(Roster &roster, Seating &seating, RoomMatch &match, Dealing &dealing,
                  Moderation &moderation, const StandIn &standIn);

    void carryOut(int id, const protocol::Request &request, const Answer &answer);

private:
    bool mayAsk(int id, const protocol::Request &request) const;
    Objection atOnce(const protocol::Request &request);
    void choose(int id, const protocol::GameChoice &choice, const Answer &answer);
    Objection fillWithBots();
    Objection stop();
    Objection pause(bool paused);

    Roster &m_roster;
    Seating &m_seating;
    RoomMatch &m_match;
    Dealing &m_dealing;
    Moderation &m_moderation;
    const StandIn &m_standIn;
};

} // namespace parlour::host
