// How people come into a room, and go.
#include "net/host/names.h"
#include "net/host/rooms/room.h"
#include "net/host/secrets.h"
#include "net/protocol/wire.h"
#include "packs/tr.h"

namespace parlour::host {

using protocol::Wish;

const Member *Room::returning(const Arrival &arrival) const
{
    const QString tokenHash = hashOfToken(arrival.hello.token);
    for (const Member &member : m_roster.members) {
        if (member.tokenHash == tokenHash
            || (arrival.profile && member.profileId == arrival.profile->id))
            return &member;
    }
    return nullptr;
}

Room::Verdict Room::enter(Peer *peer, const Arrival &arrival)
{
    const Member *known = returning(arrival);
    const bool entersAnew = arrival.profile || !arrival.hello.name.isEmpty();
    if (!known || (entersAnew && isInactive()))
        return admit(peer, arrival);
    if (entersAnew)
        markActive();

    // The same account on another device has no token for this room yet.
    Member &member = *m_roster.find(known->id);
    const QString token =
        member.tokenHash == hashOfToken(arrival.hello.token) ? arrival.hello.token : newToken();
    member.tokenHash = hashOfToken(token);
    if (arrival.profile && arrival.profile->id == member.profileId)
        member.signInHash = arrival.signInHash;

    attach(member.id, peer);
    m_presence[member.id].cameBack = true;
    m_presence[member.id].lastLine =
        std::max(member.firstLine - 1, arrival.hello.lastLine.value_or(0));
    m_outbox.post(peer, protocol::encode(protocol::Welcome{member.id, token}));
    return std::nullopt;
}

Room::Verdict Room::admit(Peer *peer, const Arrival &arrival)
{
    const Request &hello = arrival.hello;
    if (!hello.token.isEmpty() && hello.name.isEmpty() && !arrival.profile)
        return Refusal{"gone", Tr::tr("You are no longer in this room.")};

    // Someone who is turned away must not be able to reset the room.
    const bool resets = isInactive() || m_roster.members.isEmpty();
    if (resets && m_match && m_match->hasChanges())
        return Refusal{protocol::Bye::retry, Tr::tr("The room is saving its last game.")};
    const Profile profile = arrival.profile.value_or(Profile{{}, hello.name, hello.avatar});
    const Expected<QString> name =
        checkedPublicName(profile.name, resets || m_roster.filtered || m_roster.isPublic);
    if (!name)
        return Refusal{"bad-name", name.error().message};
    if (resets)
        reset();

    if (m_roster.banned.contains(profile.id))
        return Refusal{"removed", Tr::tr("The room’s owner has removed you.")};
    if (m_roster.locked)
        return Refusal{"locked", Tr::tr("This room is locked.")};
    if (!makeSpace())
        return Refusal{"room-full",
                       Tr::tr("This room has %1 people in it, which is the most it takes.")
                           .arg(m_limits.peoplePerRoom)};
    const bool seats = hello.wish != Wish::Watch && hasSeatFor(0);
    if (hello.wish == Wish::Seat && !seats)
        return Refusal{"no-seat", Tr::tr("This game is full.")};

    const QString token = newToken();
    Member &member = m_roster.add({{.name = distinctName(*name, m_roster.names()),
                                    .avatar = protocol::safeAvatar(profile.avatar),
                                    .waiting = hello.wish != Wish::Watch,
                                    .muted = m_roster.silenced.contains(profile.id)},
                                   hashOfToken(token),
                                   profile.id,
                                   arrival.signInHash,
                                   m_chat.lastNumber() + 1});
    if (seats)
        m_roster.sit(member);

    attach(member.id, peer);
    m_presence[member.id].lastLine = m_chat.lastNumber();
    const QString notice = member.waiting ? Tr::tr("This game is full. You can watch and chat, and "
                                                   "you will be offered the next free seat.")
                                          : QString();
    m_outbox.post(peer, protocol::encode(protocol::Welcome{member.id, token, notice}));
    m_chat.announce(Event::Joined, member.name);
    markActive();
    return std::nullopt;
}

// A spectator whose connection is down gives way to someone who is here.
bool Room::makeSpace()
{
    if (m_roster.members.size() < m_limits.peoplePerRoom)
        return true;

    const auto absent = [this](const Member &member) { return !member.seat && !isHere(member.id); };
    const auto found = std::ranges::find_if(m_roster.members, absent);
    if (found == m_roster.members.end())
        return false;
    dismiss(found->id, Event::Left, {});
    return true;
}

// A match that was still in play stays unfinished, and counts for nobody.
void Room::reset()
{
    for (const int id : m_presence.keys())
        detach(id,
               {"reset",
                Tr::tr("The room was quiet for a while, and someone else has started it afresh.")});
    m_presence.clear();
    m_roster.reset();
    m_offeredTo = 0;
    m_starting = false;
    m_match.reset();
}

void Room::dismiss(int id, Event event, const Refusal &why)
{
    m_chat.announce(event, m_roster.find(id)->name);
    giveUpSeat(id);
    detach(id, why);
    m_presence.remove(id);
    m_roster.remove(id);
}

} // namespace parlour::host
