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
    /// Their name was given to them, and is not theirs to change.
    bool named = false;
    /// The name that they typed, while the host has still to look at it.
    QString typedName;
    /// Their device is on show to the whole room.
    bool screen = false;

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
        field("named", self.named);
        field("typedName", self.typedName);
        field("screen", self.screen);
    }
};

/// What someone may be told.
enum class Role { Guest, Screen, Host };

struct Roster
{
    /// More than these are a class, not a family.
    static constexpr int mostOfAFew = 8;
    /// With more people, a room holds back news of the others for a moment. See Connections.
    static constexpr int mostOfAGroup = 16;

    protocol::GameChoice choice;
    bool isPublic = false;
    /// For one person, and bots.
    bool alone = false;
    bool locked = false;
    protocol::HouseRules rules;
    /// A crowd that came for a whole room's game is watching one for a few.
    bool keptCrowd = false;
    QString remoteKey;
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

    static Expected<Roster> fromStored(const QString &text);

    /// Null if there is none.
    Member *find(int id);
    const Member *find(int id) const;
    /// Among those who have gone too.
    Member *findAnyone(int id);
    bool isDropIn() const { return choice.mode().dropIn; }
    /// Then nobody's coming or going is announced.
    bool isCrowded() const { return members.size() > protocol::RoomView::mostListed; }
    /// The one of the two rules for chat that is in force.
    bool protocol::HouseRules::*quietRule() const;
    bool isQuiet() const { return rules.*quietRule(); }
    /// Against a stranger, a pause would be a way out of losing.
    bool mayPause() const { return alone || isDropIn() || (!isPublic && choice.seats.size() > 1); }
    int teamCount() const { return choice.mode().teams ? rules.teams : 0; }
    /// The owner, or their remote control.
    bool isHost(int id) const;
    Role roleOf(int id) const;
    /// Those who have a seat or would like one.
    int playerCount() const;
    void setChoice(const protocol::GameChoice &next);

    /// Gives them an id unless they had one, and the room if it has no owner.
    Member &add(Member member);
    /// The room passes to its owner's remote control, or else to whoever has been in it longest, of
    /// those who are here if any are.
    void retire(int id, const std::function<bool(int)> &isHere);

    void setMuted(Member &member, bool muted);
    void ban(const Member &member);

    /// Empties the room. It keeps its game, and whom it has muted or removed.
    void reset();

    static void fields(auto &self, auto &&field)
    {
        field("choice", self.choice, json::Required);
        field("public", self.isPublic);
        field("alone", self.alone);
        field("locked", self.locked);
        protocol::HouseRules::fields(self.rules, field);
        field("keptCrowd", self.keptCrowd);
        field("remoteKey", self.remoteKey);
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
