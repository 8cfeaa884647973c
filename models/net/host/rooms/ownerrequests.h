// What only a room's owner, or their remote control, can ask of it.
#pragma once

#include "net/host/rooms/dealing.h"
#include "net/host/rooms/moderation.h"

namespace parlour::host {

class OwnerRequests
{
public:
    OwnerRequests(Roster &roster, Seating &seating, RoomMatch &match, Dealing &dealing,
                  Moderation &moderation);

    void carryOut(int id, const protocol::Request &request, const Answer &answer);

private:
    Verdict atOnce(const protocol::Request &request);
    void choose(int id, const protocol::GameChoice &choice, const Answer &answer);
    Verdict fillWithBots();
    Verdict stop();
    Verdict pause(bool paused);

    Roster &m_roster;
    Seating &m_seating;
    RoomMatch &m_match;
    Dealing &m_dealing;
    Moderation &m_moderation;
};

} // namespace parlour::host
