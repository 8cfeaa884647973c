// How people come into a room, and how they go: by choice, by removal, or by running out of time.
#pragma once

#include "net/host/hostservices.h"
#include "net/host/rooms/activity.h"
#include "net/host/rooms/admission.h"
#include "net/host/rooms/connections.h"
#include "net/host/rooms/seating.h"

namespace parlour::host {

class Membership
{
public:
    struct Parts
    {
        Roster &roster;
        const Attendance &attendance;
        Activity &activity;
        Chat &chat;
        Seating &seating;
        RoomMatch &match;
        Connections &connections;
    };

    Membership(const Parts &parts, HostKind kind, const Limits &limits, Clock &clock);

    /// Whether this is a member coming back, or someone who has been one.
    bool knows(const Arrival &arrival) const { return m_admission.idOf(arrival) != 0; }
    Objection enter(Peer *peer, const Arrival &arrival);
    /// The name, with a number if it is like that of anyone else in the room or its match.
    QString freeName(const QString &name, int id) const;

    /// In mid-game that is a forfeit.
    void giveUpSeat(int id, Cause cause);
    void dismiss(int id, Cause cause, const Refusal &goodbye);

    /// When someone who is away loses their place.
    Millis placeEnd(const Member &member) const;
    Millis deadline() const;
    /// Returns whether anyone's time was up.
    bool enforceDeadlines();

private:
    Objection reconnect(Peer *peer, Member &member, const Arrival &arrival);
    Objection admit(Peer *peer, const Arrival &arrival);
    Objection admitRemote(Peer *peer, const Arrival &arrival);
    Expected<QString> nameIn(const Arrival &arrival, bool renewing) const;
    void rename(Member &member, const QString &name, const Arrival &arrival) const;
    bool makeSpace();
    void reset();
    void lapse(int id);
    bool nobodyIsPlaying(const RoomMatch::Overdue &late) const;
    void timeOut(const RoomMatch::Overdue &late);

    Parts m_room;
    Admission m_admission;
    HostKind m_kind;
    const Limits &m_limits;
    Clock &m_clock;
};

} // namespace parlour::host
