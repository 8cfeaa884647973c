#include "net/host/rooms/moderation.h"

#include "net/host/names.h"
#include "net/host/secrets.h"
#include "packs/tr.h"

namespace parlour::host {

using protocol::Ask;
using protocol::HouseRules;

Moderation::Moderation(Roster &roster, Chat &chat, Teams &teams, RoomMatch &match,
                       Membership &membership)
    : m_roster(roster)
    , m_chat(chat)
    , m_teams(teams)
    , m_match(match)
    , m_membership(membership)
{}

// Asking for teams that are dealt deals them afresh.
Objection Moderation::changeRules(const QJsonObject &changes)
{
    QJsonObject all = json::write(m_roster.rules);
    for (auto change = changes.begin(); change != changes.end(); ++change)
        all.insert(change.key(), *change);
    const Expected<HouseRules> rules = json::read<HouseRules>(all);
    if (!rules)
        return Refusal{"malformed", rules.error().message};
    if (rules->teams != 0 && (rules->teams < fewestTeams || rules->teams > mostTeams))
        return Refusal{"no-team", Tr::tr("There can be 2 to 8 teams.")};

    const bool disbands =
        rules->teams != m_roster.rules.teams
        || (changes.contains("teaming") && rules->teaming != protocol::Teaming::Arranged);
    if (disbands && m_match.isPlaying() && m_roster.choice.mode().teams)
        return Refusal{"in-play", Tr::tr("Wait until this game is over.")};
    m_roster.rules = *rules;
    if (disbands)
        m_teams.disband();
    return std::nullopt;
}

void Moderation::clearChat()
{
    m_chat.clear();
    m_chat.announce(Event::Cleared);
}

void Moderation::offerRemote(bool offered)
{
    m_roster.remoteKey = offered ? newToken() : QString();
    for (const Member &member : QList<Member>(m_roster.members)) {
        if (offered && member.remote)
            m_membership.dismiss(
                member.id, Cause::Left,
                {"unpaired", Tr::tr("This phone is no longer the remote control.")});
    }
}

Objection Moderation::dealWith(const protocol::Request &request)
{
    Member *member = m_roster.findAnyone(request.member.value_or(0));
    const bool ownIsFine = request.type == Ask::Team;
    if (!member || member->name.isEmpty() || (m_roster.isHost(member->id) && !ownIsFine))
        return Refusal{"no-member", Tr::tr("Choose someone else who is in the room.")};

    switch (request.type) {
    case Ask::Mute:
        m_roster.setMuted(*member, request.on.value_or(true));
        break;
    case Ask::Remove:
        remove(*member);
        break;
    case Ask::Rename:
        return rename(*member, request.name);
    case Ask::Approve:
        if (const QString typed = std::exchange(member->typedName, {});
            request.on.value_or(true) && !typed.isEmpty())
            call(*member, typed);
        break;
    default:
        if (Objection objection = m_teams.put(*member, request.team))
            return objection;
        if (m_roster.rules.teaming == protocol::Teaming::Dealt)
            m_roster.rules.teaming = protocol::Teaming::Arranged;
    }
    return std::nullopt;
}

// The filter does not bind a host, who knows their class. A stranger gets no name of their
// choosing.
Objection Moderation::rename(Member &member, const QString &wanted)
{
    const Expected<QString> name =
        wanted.isEmpty() || m_roster.isPublic ? generatedName() : checkedPublicName(wanted, false);
    if (!name)
        return Refusal{"bad-name", name.error().message};
    m_chat.forget(member);
    call(member, *name);
    return std::nullopt;
}

void Moderation::call(Member &member, const QString &name)
{
    member.name = m_membership.freeName(name, member.id);
    member.named = true;
    member.typedName.clear();
    m_match.rename(member.id, member.name);
}

void Moderation::remove(Member &member)
{
    const int id = member.id;
    m_roster.ban(member);
    m_chat.forget(member);
    member.name.clear();
    member.typedName.clear();
    m_match.strike(id);
    if (m_roster.find(id))
        m_membership.dismiss(id, Cause::Removed, removedByOwner());
}

} // namespace parlour::host
