// A room while it is in this host's memory. It wires its parts together, and decides nothing.
//
// Whatever happens changes the room at once, and puts it into one of the Journal's batches. Nobody
// hears of it until that batch is committed.
#pragma once

#include "net/host/monitor.h"
#include "net/host/rooms/commitcycle.h"
#include "net/host/rooms/memberrequests.h"
#include "net/host/rooms/ownerrequests.h"

namespace parlour::host {

/// What all the rooms of a host share.
struct RoomServices
{
    HostServices &host;
    Dealer &dealer;
    Clock &clock;
    Uptime &uptime;
    Journal &journal;
};

class Room : public QObject
{
    Q_OBJECT

public:
    /// Everyone who was in it starts as away.
    Room(const StoredRoom &stored, Roster roster, const RoomServices &services, QObject *parent);

    bool knows(const Arrival &arrival) const { return m_membership.knows(arrival); }
    Objection enter(Peer *peer, const Arrival &arrival)
    {
        return m_membership.enter(peer, arrival);
    }
    void compareWith(int storedVersion) { m_commits.compareWith(storedVersion); }
    void noteChange();

signals:
    /// It is empty and stored, or out of step with the database. Either way it is to be deleted.
    void finished();

private:
    void connectParts();
    void handle(int id, const protocol::Request &request);
    void followMatch();
    void preparePictures();
    void settle();
    void setAlarm();
    RoomChanges gatherChanges();
    protocol::RoomView view() const;
    RoomRecord record();

    monitor::Counted m_counted{monitor::Gauge::Rooms};
    const QString m_code;
    const HostKind m_kind;
    const Limits &m_limits;
    const PracticePacks &m_practice;
    PictureCache &m_pictures;
    Clock &m_clock;

    Roster m_roster;
    Chat m_chat;
    Activity m_activity;
    CommitCycle m_commits;
    Attendance m_attendance;
    Seating m_seating{m_roster, m_attendance, m_limits};
    Teams m_teams{m_roster};
    RoomMatch m_match{m_roster, m_attendance, m_chat, m_limits, m_clock};
    Connections m_connections{m_roster, m_attendance, m_chat, m_match, m_commits.outbox(), m_clock};
    Dealing m_dealing;
    Membership m_membership{
        {m_roster, m_attendance, m_activity, m_chat, m_seating, m_match, m_connections},
        m_kind,
        m_limits,
        m_clock};
    MemberRequests m_memberRequests{m_roster, m_chat,       m_seating, m_teams,
                                    m_match,  m_membership, m_limits,  m_clock};
    Moderation m_moderation{m_roster, m_chat, m_teams, m_match, m_membership};
    StandIn m_standIn{m_roster, m_attendance, m_kind, m_limits};
    OwnerRequests m_ownerRequests{m_roster, m_seating, m_match, m_dealing, m_moderation, m_standIn};

    std::optional<Millis> m_alarm;
    /// More has changed than the match and the chat.
    bool m_changed = false;
};

} // namespace parlour::host
