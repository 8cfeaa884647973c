// Deals a room's next match, once its players are ready or its owner says so.
#pragma once

#include "net/host/hostservices.h"
#include "net/host/rooms/roommatch.h"
#include "net/host/rooms/seating.h"
#include "net/host/rooms/teams.h"
#include "tables/dealer.h"

namespace parlour::host {

class Dealing : public QObject
{
    Q_OBJECT

public:
    Dealing(Roster &roster, Seating &seating, Teams &teams, RoomMatch &match, HostServices &host,
            Dealer &dealer, Clock &clock);

    /// For the owner. It is answered once the match has begun, or cannot.
    void start(const Answer &answer);
    /// The game has been changed.
    void cancel();
    /// Call it after any change to the room.
    void dealIfDue();

    /// A trial deal, which shows whether the room may have this pack and the game accepts this
    /// choice. It is answered with the choice as the room is to keep it.
    using Tested = std::function<void(const Expected<protocol::GameChoice> &)>;
    void test(const protocol::GameChoice &choice, const Tested &tested);

    /// The last match has gone with its pack.
    void notePackGone();

    /// Why the last deal failed, until there is another.
    const Objection &problem() const { return m_problem; }

signals:
    void changed();
    /// A sign-in that has ended may finish its match, but gets no other.
    void signInEnded(int member);

private:
    bool isDue() const;
    void deal();
    QStringList seen() const;
    Expected<Proposal> proposalWith(const QList<Contestant> &contestants) const;
    void begin(MatchHeader header, const QList<Contestant> &contestants);
    void explain(const protocol::GameChoice &choice, const Error &error);
    void finish(const Objection &problem);
    void answerAll(const Objection &objection);

    Roster &m_roster;
    Seating &m_seating;
    Teams &m_teams;
    RoomMatch &m_match;
    HostServices &m_host;
    Dealer &m_dealer;
    Clock &m_clock;
    QList<Answer> m_starts;
    Objection m_problem;
    /// See Proposal::seen. It outlasts the games that are played in between.
    QStringList m_seenBefore;
    bool m_underWay = false;
};

} // namespace parlour::host
