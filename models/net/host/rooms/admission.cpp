#include "net/host/rooms/admission.h"

#include "net/host/names.h"
#include "net/host/secrets.h"
#include "packs/tr.h"

namespace parlour::host {

namespace {

/// A key that is short enough to guess, or for two devices to share, is no key.
QString hashOfKey(const QString &key)
{
    return key.size() < protocol::Request::shortestDeviceKey ? QString() : hashOfToken(key);
}

/// Someone with nothing but the keys that have been brought.
Member bearerOf(const Arrival &arrival)
{
    return {.tokenHash = hashOfKey(arrival.hello.token),
            .profileId = arrival.profile.value_or(Profile()).id,
            .deviceHash = hashOfKey(arrival.hello.device)};
}

bool isAmong(const Member &member, const QStringList &keys)
{
    return std::ranges::any_of(member.keys(),
                               [&](const QString &key) { return keys.contains(key); });
}

} // namespace

Refusal removedByOwner()
{
    return {"removed", Tr::tr("The host has removed you.")};
}

int Admission::idOf(const Arrival &arrival) const
{
    const Member bearer = bearerOf(arrival);
    for (const QList<Member> *people : {&m_roster.members, &m_roster.former}) {
        for (const auto key : {&Member::profileId, &Member::tokenHash, &Member::deviceHash}) {
            const auto found = std::ranges::find(*people, bearer.*key, key);
            if (!(bearer.*key).isEmpty() && found != people->end())
                return found->id;
        }
    }
    return 0;
}

Objection Admission::objectionTo(const Arrival &arrival) const
{
    const int id = idOf(arrival);
    if (arrival.onlyReconnects() && !m_roster.find(id))
        return Refusal{"gone", Tr::tr("You are no longer in this room.")};
    if (m_roster.alone && id == 0 && !m_roster.members.isEmpty())
        return Refusal{"locked", Tr::tr("This room is locked.")};
    if (hasRemoteKey(arrival))
        return std::nullopt;
    if (!arrival.hello.remote.isEmpty() && !m_roster.isHost(id))
        return Refusal{
            "bad-remote",
            Tr::tr("That code has been used, or is too old. Ask the big screen for a new one.")};
    if (isAmong(bearerOf(arrival), m_roster.banned))
        return removedByOwner();
    if (m_roster.locked && id == 0)
        return Refusal{"locked", Tr::tr("This room is locked.")};
    return std::nullopt;
}

bool Admission::hasRemoteKey(const Arrival &arrival) const
{
    return !m_roster.remoteKey.isEmpty()
        && hashOfToken(arrival.hello.remote) == hashOfToken(m_roster.remoteKey);
}

Renewal Admission::renewalBy(const Arrival &arrival, Millis quietFor, Millis now) const
{
    if (idOf(arrival) != 0)
        return Renewal::Nothing;
    const bool quiet = quietFor >= m_limits.inactiveRoom;
    if (m_roster.members.isEmpty() || (quiet && m_roster.isPublic))
        return Renewal::Room;
    return quiet && m_attendance.isDesertedSince(now - m_limits.inactiveRoom) ? Renewal::Game
                                                                              : Renewal::Nothing;
}

QString Admission::freeName(const QString &name, int id, QStringList reserved) const
{
    for (const Member &member : std::as_const(m_roster.members)) {
        if (member.id != id && !member.remote)
            reserved.append(member.name);
    }
    return distinctName(name, reserved);
}

QString Admission::recognise(Member &member, const Arrival &arrival)
{
    const Member bearer = bearerOf(arrival);
    const bool hasToken = !bearer.tokenHash.isEmpty() && bearer.tokenHash == member.tokenHash;
    const QString token = hasToken ? arrival.hello.token : newToken();
    member.tokenHash = hashOfToken(token);
    if (!arrival.onlyReconnects()) {
        member.profileId = bearer.profileId;
        member.deviceHash = bearer.deviceHash;
        member.signInHash = arrival.signInHash;
    }
    if (member.muted || isAmong(bearer, m_roster.silenced))
        m_roster.setMuted(member, true);
    return token;
}

} // namespace parlour::host
