// How a host keeps order: the house rules, people's names, and who may speak or stay.
#pragma once

#include "net/host/rooms/membership.h"
#include "net/host/rooms/teams.h"

namespace parlour::host {

class Moderation
{
public:
    Moderation(Roster &roster, Chat &chat, Teams &teams, RoomMatch &match, Membership &membership);

    /// `changes` has some of the keys of HouseRules.
    Objection changeRules(const QJsonObject &changes);
    void clearChat();
    /// Makes a new key in place of any remote control, or takes back one that is unused.
    void offerRemote(bool offered);

    /// Mute, Remove, Rename, Approve or Team. It may be about someone who has left.
    Objection dealWith(const protocol::Request &request);

private:
    Objection rename(Member &member, const QString &wanted);
    void call(Member &member, const QString &name);
    void remove(Member &member);

    Roster &m_roster;
    Chat &m_chat;
    Teams &m_teams;
    RoomMatch &m_match;
    Membership &m_membership;
};

} // namespace parlour::host
