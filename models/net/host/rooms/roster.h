// Who is in a room, who sits where, and what it is set to play. It is stored whole with the room.
#pragma once

#include "games/catalogue.h"
#include "net/protocol/messages.h"

namespace parlour::host {

struct Member : protocol::Person
{
    QString tokenHash;
    QString profileId;
    /// Of the sign-in that the profile came from.
    QString signInHash;
    /// The first line of chat that they may read.
    int firstLine = 1;

    static void fields(auto &self, auto &&field)
    {
        Person::fields(self, field);
        field("tokenHash", self.tokenHash);
        field("profileId", self.profileId);
        field("signInHash", self.signInHash);
        field("firstLine", self.firstLine);
    }
};

struct Roster
{
    protocol::GameChoice choice;
    bool isPublic = false;
    bool locked = false;
    bool filtered = true;
    bool quiet = false;

    /// In the order in which they began to wait.
    QList<Member> members;
    int owner = 0;
    int lastId = 0;
    /// Profiles that the owner has removed, or muted.
    QStringList banned;
    QStringList silenced;

    /// The member in each seat of the latest match, or 0 for a bot.
    QList<int> players;
    /// Since this game was chosen.
    int matchesPlayed = 0;
    QList<int> botWins;

    /// Null if there is none.
    Member *find(int id);
    const Member *find(int id) const;
    const Member *inSeat(Seat seat) const;
    QStringList names() const;
    Viewer viewerOf(int id) const;
    bool isDropIn() const { return dropInSeats(choice.game, choice.options) > 0; }

    /// People's seats that nobody has, in order.
    QList<Seat> freeSeats() const;

    /// Gives them an id, and the room if it has no owner.
    Member &add(Member member);
    /// The room passes to the member who has been there longest.
    void remove(int id);

    void sit(Member &member);
    /// They go to the back, and are not offered a seat until they ask.
    void stand(int id);

    /// Seats people for another game: those who had seats, and then those who are waiting. Anyone
    /// who is away comes last.
    void choose(const protocol::GameChoice &next, const std::function<bool(int)> &isHere);

    /// Empties the room, and keeps its game.
    void reset();

    static void fields(auto &self, auto &&field)
    {
        field("choice", self.choice, json::Required);
        field("public", self.isPublic);
        field("locked", self.locked);
        field("filtered", self.filtered);
        field("quiet", self.quiet);
        field("members", self.members);
        field("owner", self.owner);
        field("lastId", self.lastId);
        field("banned", self.banned);
        field("silenced", self.silenced);
        field("players", self.players);
        field("matchesPlayed", self.matchesPlayed);
        field("botWins", self.botWins);
    }
};

} // namespace parlour::host
