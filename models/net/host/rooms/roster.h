// The people of a room and its settings: all that is stored of it but its chat and its match.
#pragma once

#include "games/catalogue.h"
#include "net/protocol/messages.h"

namespace parlour::host {

struct Member : protocol::Person
{
    // What they are known by. Any one of them makes a newcomer this person.
    QString tokenHash;
    QString profileId;
    QString deviceHash;

    /// Of the sign-in that the profile came from.
    QString signInHash;
    /// The first line of chat that they may read.
    int firstLine = 1;
    /// They stay out of the match in play until they ask to be back in it.
    bool sittingOut = false;

    QStringList keys() const;

    static void fields(auto &self, auto &&field)
    {
        Person::fields(self, field);
        field("tokenHash", self.tokenHash);
        field("profileId", self.profileId);
        field("deviceHash", self.deviceHash);
        field("signInHash", self.signInHash);
        field("firstLine", self.firstLine);
        field("sittingOut", self.sittingOut);
    }
};

struct Roster
{
    protocol::GameChoice choice;
    bool isPublic = false;
    bool locked = false;
    bool filtered = true;
    bool quiet = false;
    /// The keys of private packs that it has been given. No member is sent them.
    QStringList packKeys;

    /// In the order in which they began to wait.
    QList<Member> members;
    /// The latest to have gone, who are the same people if they come back.
    QList<Member> former;
    int owner = 0;
    int lastId = 0;
    /// The keys of those whom the owner has removed, or muted.
    QStringList banned;
    QStringList silenced;

    /// The member in each seat of the latest match, or 0 for a bot.
    QList<int> players;
    /// Since this game was chosen.
    int matchesPlayed = 0;

    /// Null if there is none.
    Member *find(int id);
    const Member *find(int id) const;
    /// Among those who have gone too.
    Member *findAnyone(int id);
    bool isDropIn() const { return choice.mode().dropIn; }

    /// Gives them an id unless they had one, and the room if it has no owner.
    Member &add(Member member);
    /// The room passes to whoever has been in it longest, of those who are here if any are.
    void retire(int id, const std::function<bool(int)> &isHere);

    void setMuted(Member &member, bool muted);
    void ban(const Member &member);

    /// Empties the room. It keeps its game, and whom it has muted or removed.
    void reset();

    static void fields(auto &self, auto &&field)
    {
        field("choice", self.choice, json::Required);
        field("public", self.isPublic);
        field("locked", self.locked);
        field("filtered", self.filtered);
        field("quiet", self.quiet);
        field("packKeys", self.packKeys);
        field("members", self.members);
        field("former", self.former);
        field("owner", self.owner);
        field("lastId", self.lastId);
        field("banned", self.banned);
        field("silenced", self.silenced);
        field("players", self.players);
        field("matchesPlayed", self.matchesPlayed);
    }
};

} // namespace parlour::host
