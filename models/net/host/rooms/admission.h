// Who may come into a room, and as whom.
#pragma once

#include "net/host/limits.h"
#include "net/host/rooms/attendance.h"
#include "net/host/rooms/objection.h"
#include "net/host/rooms/roster.h"
#include "storage/profiles.h"

namespace parlour::host {

/// A hello, and the profile that it is signed in as, if any.
struct Arrival
{
    protocol::Request hello;
    std::optional<Profile> profile;
    /// Empty for a profile that the host itself vouches for.
    QString signInHash;

    /// A connection that mends itself brings only its token.
    bool onlyReconnects() const
    {
        return !hello.token.isEmpty() && hello.name.isEmpty() && !profile;
    }
};

/// What gives way to a stranger.
enum class Renewal {
    Nothing,
    /// The game in play, if there is one: all its players have long been away.
    Game,
    /// Everyone and everything.
    Room,
};

class Admission
{
public:
    Admission(Roster &roster, const Attendance &attendance, const Limits &limits)
        : m_roster(roster)
        , m_attendance(attendance)
        , m_limits(limits)
    {}

    /// The id of the member or former member that this is, or 0 for a stranger.
    int idOf(const Arrival &arrival) const;
    Objection objectionTo(const Arrival &arrival) const;
    Renewal renewalBy(const Arrival &arrival, Millis quietFor, Millis now) const;

    /// The name, with a number if it is like another member's or one of `reserved`.
    QString freeName(const QString &name, int id, QStringList reserved) const;

    /// Whether it brings the key that makes a remote control.
    bool hasRemoteKey(const Arrival &arrival) const;

    /// Notes what the member is known by from now on, and returns their token.
    QString recognise(Member &member, const Arrival &arrival);

private:
    Roster &m_roster;
    const Attendance &m_attendance;
    const Limits &m_limits;
};

Refusal removedByOwner();

} // namespace parlour::host
