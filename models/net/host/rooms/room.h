// A room while it is in this host's memory.
//
// Whatever happens changes the room at once, and puts it into the Journal's next batch. Nobody
// hears of it until that batch is committed. room.cpp has that cycle. The other files have how
// people come and go, what they can do, how they get into a match, and what happens when they do
// nothing.
#pragma once

#include "net/host/backing.h"
#include "net/host/rooms/chat.h"
#include "net/host/rooms/outbox.h"
#include "net/host/rooms/roommatch.h"
#include "net/host/rooms/roster.h"
#include "tables/dealer.h"

namespace parlour::host {

class Journal;
class Uptime;

struct Surroundings
{
    Backing &backing;
    Dealer &dealer;
    Clock &clock;
    Uptime &uptime;
    Journal &journal;
};

/// A hello, and the profile that it is signed in as, if any.
struct Arrival
{
    protocol::Request hello;
    std::optional<Profile> profile;
    /// Empty for a profile that the host itself vouches for.
    QString signInHash;
};

class Room : public QObject
{
    Q_OBJECT

public:
    /// Everyone who was in it starts as away.
    Room(const StoredRoom &stored, const Surroundings &surroundings, QObject *parent);

    /// Whether this is a member coming back.
    bool knows(const Arrival &arrival) const { return returning(arrival); }
    std::optional<Refusal> enter(Peer *peer, const Arrival &arrival);

    /// Gives up the room if the stored one is newer: another host has taken it.
    void compareWith(int storedVersion);

    // For the Journal. takeChanges() is followed by one of the others.
    RoomChanges takeChanges();
    void committed();
    void collapse();

signals:
    /// It is empty and stored, or out of step with the database. Either way it is to be deleted.
    void finished();

private:
    /// A member's connection, which is not stored.
    struct Presence
    {
        QPointer<Peer> peer;
        Millis awaySince{0};
        int lastLine = 0;
        QString matchSeen;
        /// They may have been watching a match that has ended since.
        bool cameBack = false;
        Allowance chat;
    };
    using Request = protocol::Request;
    using Verdict = std::optional<Refusal>;

    // room.cpp
    void touch();
    void rosterChanged();
    void markActive();
    void attach(int id, Peer *peer);
    void detach(int id, const Refusal &why);
    bool isHere(int id) const { return !m_presence.value(id).peer.isNull(); }
    bool isPlaying() const { return m_match && !m_match->isOver(); }
    void setMatch(const SavedMatch &saved, RoomMatch::Age age);
    void matchAdvanced();
    void score(const Result &result);
    void bringUpToDate(int id, Presence &presence);
    protocol::RoomView view() const;
    RoomRecord record();

    // roomentry.cpp
    const Member *returning(const Arrival &arrival) const;
    Verdict admit(Peer *peer, const Arrival &arrival);
    bool makeSpace();
    void reset();
    void dismiss(int id, Event event, const Refusal &why);

    // roomrequests.cpp
    void handle(int id, const Request &request);
    void answer(Peer *peer, const Request &request, const Verdict &verdict);
    Verdict carryOut(Member &member, const Request &request);
    Verdict move(const Member &member, const Request &request);
    Verdict say(const Member &member, const Request &request);
    Verdict getReady(Member &member);
    Verdict askForSeat(int id);
    void giveUpSeat(int id);
    bool hasSeatFor(int id) const;
    Verdict govern(const Request &request);
    Verdict fillWithBots();
    void choose(int id, const Request &request);

    // roomdeal.cpp
    QList<int> lineUp() const;
    bool isReadyToDeal() const;
    void dealIfReady();
    void deal();
    Verdict start();
    Verdict stop();
    Seat seatToDropInto(int id) const;
    void admitLatecomers();

    // roomclock.cpp
    bool isInactive() const;
    Millis graceEnd(const Member &member) const;
    Millis dropOutTime(int id) const;
    void offerSeat();
    void hurryTheUnready();
    void setAlarm();
    void enforceDeadlines();

    const Surroundings &m_with;
    const Limits &m_limits;
    const QString m_code;
    Roster m_roster;
    Chat m_chat;
    std::unique_ptr<RoomMatch> m_match;
    /// By member.
    QMap<int, Presence> m_presence;
    Outbox m_outbox;
    /// Answers follow the messages that show their effect.
    QList<std::pair<QPointer<Peer>, QString>> m_answers;

    /// In uptime. The stored value runs a little ahead, so that not every move has to store it.
    Millis m_active;
    Millis m_activeStored;
    int m_version;

    int m_offeredTo = 0;
    Millis m_offerEnd{0};
    std::optional<Millis> m_readyEnd;
    std::optional<Millis> m_alarm;
    bool m_rosterChanged = false;
    bool m_queued = false;
    /// The owner has asked for a drop-in game to be dealt.
    bool m_starting = false;
    bool m_dealing = false;
    bool m_finished = false;
};

} // namespace parlour::host
