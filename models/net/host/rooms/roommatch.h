// A room's latest match: which member has which seat, what comes of their going, and what of it is
// still to be stored.
#pragma once

#include "net/host/rooms/attendance.h"
#include "net/host/rooms/chat.h"
#include "net/host/rooms/objection.h"
#include "net/host/rooms/roster.h"
#include "net/host/rooms/turnclock.h"
#include "storage/rooms.h"
#include "tables/referee.h"

namespace parlour::host {

class RoomMatch : public QObject
{
    Q_OBJECT

public:
    struct Overdue
    {
        int member = 0;
        Cause cause = Cause::Stalled;
    };

    RoomMatch(Roster &roster, const Attendance &attendance, Chat &chat, const Limits &limits,
              Clock &clock);

    void resume(const SavedMatch &saved);
    /// `players` has the member for each seat, or 0 for a bot.
    void begin(const MatchHeader &header, const QList<int> &players);
    /// One that was still in play stays unfinished, and counts for nobody.
    void discard();

    bool exists() const { return m_referee != nullptr; }
    bool isPlaying() const { return exists() && !m_over; }
    const MatchHeader &header() const { return m_referee->header(); }
    const Match &match() const { return m_referee->match(); }
    Viewer seatOf(int member) const;
    /// They have a seat in a match that is in play, whether or not they are out of it for now.
    bool involves(int member) const { return isPlaying() && seatOf(member); }
    /// With the game's own view left out.
    protocol::Update updateFor(Viewer viewer, Role role) const;

    Objection play(const Member &member, const protocol::Request &request);
    Objection followCue(const protocol::Request &request);
    Objection setPaused(bool paused);
    /// The only players whose views the last entry changed. Empty if that may be all of them.
    std::optional<QList<Seat>> seatsConcerned() const;
    /// Does nothing for someone who is not playing.
    void withdraw(int member, Cause cause);
    void stop(Cause cause);
    /// In every match of the room.
    void rename(int member, const QString &name);
    /// The same with no name, and a drop-in game goes on as if they had never played.
    void strike(int member);
    /// Puts each player into the team that they have in the room.
    void followTeams();
    /// Lets in those who are back, and in a drop-in game those who have just sat down. Returns
    /// whether there were any.
    bool admitPlayers();

    /// After anyone has come or gone. Returns whether the views' times have changed.
    bool retime();
    /// In the clock's time.
    Millis dueTimeOf(int member) const;
    Millis deadline() const;
    /// The one whose time ran out first.
    std::optional<Overdue> overdue(Millis now) const;

    bool hasChanges() const;
    void takeChanges(RoomChanges &changes);

signals:
    void renamed(parlour::Seat seat);
    /// The log has one entry more.
    void advanced();

private:
    void adopt(const SavedMatch &saved);
    void follow();
    void conclude();
    Objection checkMatchOf(const protocol::Request &request) const;

    Roster &m_roster;
    const Attendance &m_attendance;
    Chat &m_chat;
    Clock &m_clock;
    TurnClock m_turns;
    std::unique_ptr<Referee> m_referee;
    qsizetype m_playersStored = 0;
    int m_entriesStored = 0;
    QMap<int, QString> m_namesToStore;
    bool m_over = false;
};

} // namespace parlour::host
