// Who plays in the next match: the seats, the queue for them, the bots, and who is ready.
#pragma once

#include "net/host/limits.h"
#include "net/host/rooms/attendance.h"
#include "net/host/rooms/objection.h"
#include "net/host/rooms/roster.h"

namespace parlour::host {

/// A person or a bot in a match that is about to be dealt.
struct Contestant
{
    /// 0 for a bot.
    int member = 0;
    QString bot;

    bool operator==(const Contestant &) const = default;
};

class Seating
{
public:
    Seating(Roster &roster, const Attendance &attendance, const Limits &limits)
        : m_roster(roster)
        , m_attendance(attendance)
        , m_limits(limits)
    {}

    /// The free seats that nobody is waiting for.
    int spareSeats() const;
    /// Whether a bot would give way to a newcomer between matches.
    bool hasBotToSpare() const { return freeSeats().size() + botSeats().size() > queue().size(); }
    std::optional<protocol::SeatOffer> offer(Millis now) const;

    /// With no seat to be had they wait, behind those who are waiting already. Returns whether
    /// they sat down.
    bool askForSeat(int id);
    /// They go to the back, and are not offered a seat until they ask.
    void stand(int id);

    /// Seats people for another game: those who had seats, and then those who are waiting. Anyone
    /// who is away comes last.
    void choose(const protocol::GameChoice &choice);
    bool canFill() const { return !objectionToBots() && spareSeats() > 0; }
    Objection fillWithBots();
    Objection removeBot(Seat seat);

    /// Seats everyone who is here and waiting, as far as they fit, even in place of someone who is
    /// away.
    void seatThoseWhoAreHere();
    /// Whether that would make a match, and the owner's word is needed for it.
    bool canStart() const;
    bool couldMakeMatch() const;

    /// The bots, and the seated people who are here, in the order of their seats.
    QList<Contestant> lineUp() const;
    bool hasEnough() const { return suffices(peopleInSeats()); }
    /// Whether a match is due without the owner's word.
    bool everyoneIsReady(Millis now) const;

    /// Hands seats on and makes offers, after any change. Returns whether anything came of it.
    bool settle(bool playing, Millis now);
    /// When settle() or unready() will next have something to do.
    Millis deadline(Millis now) const;
    /// Those who have kept a public table waiting for too long.
    QList<int> unready(Millis now) const;

private:
    bool isHere(const Member &member) const { return m_attendance.isHere(member.id); }
    const Member *inSeat(Seat seat) const;
    QList<Seat> freeSeats() const;
    QList<Seat> botSeats() const;
    /// Those who are here and waiting, the longest first.
    QList<int> queue() const;
    int peopleInSeats() const;
    bool suffices(int people) const;
    Objection objectionToBots() const;
    Millis excusedAt(const Member &member) const;
    bool rematchIsWanted(Millis now) const;

    void sit(Member &member);
    bool unseatBot();
    bool unseatAbsentee();
    bool updateOffer(Millis now);
    void hurryTheUnready(bool playing, Millis now);

    Roster &m_roster;
    const Attendance &m_attendance;
    const Limits &m_limits;
    int m_offeredTo = 0;
    Millis m_offerEnd{0};
    std::optional<Millis> m_readyEnd;
};

} // namespace parlour::host
