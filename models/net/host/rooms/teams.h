// Who is in which of a room's teams.
#pragma once

#include "net/host/rooms/objection.h"
#include "net/host/rooms/roster.h"

namespace parlour::host {

class Teams
{
public:
    explicit Teams(Roster &roster)
        : m_roster(roster)
    {}

    /// After any change. Gives a team to each who is to have one by now, and returns whether there
    /// was anyone.
    bool settle(bool playing);
    /// For a match that is about to be dealt to these members.
    void complete(const QList<int> &players);
    /// Everyone starts with none again.
    void disband();
    Objection put(Member &member, std::optional<int> team);

private:
    /// Of those who are in each team, by team.
    QList<QList<Member *>> sides(const QList<int> &players) const;
    bool fillSmallest(QList<int> players);

    Roster &m_roster;
};

} // namespace parlour::host
