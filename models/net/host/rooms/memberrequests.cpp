#include "net/host/rooms/memberrequests.h"

#include "net/host/wordfilter.h"
#include "packs/tr.h"

namespace parlour::host {

using protocol::Ask;

MemberRequests::MemberRequests(Roster &roster, Chat &chat, Seating &seating, Teams &teams,
                               RoomMatch &match, Membership &membership, const Limits &limits,
                               Clock &clock)
    : m_roster(roster)
    , m_chat(chat)
    , m_seating(seating)
    , m_teams(teams)
    , m_match(match)
    , m_membership(membership)
    , m_limits(limits)
    , m_clock(clock)
{}

bool MemberRequests::covers(const protocol::Request &request)
{
    constexpr std::array own{Ask::Ping, Ask::Move,  Ask::Chat,  Ask::Ready,
                             Ask::Sit,  Ask::Stand, Ask::Leave, Ask::Screen};
    return std::ranges::count(own, request.type) > 0
        || (request.type == Ask::Team && !request.member);
}

Objection MemberRequests::carryOut(int id, const protocol::Request &request)
{
    Member &member = *m_roster.find(id);
    switch (request.type) {
    case Ask::Move:
        return m_match.play(member, request);
    case Ask::Chat:
        return say(member, request.text);
    case Ask::Ready:
        return getReady(member);
    case Ask::Sit:
        return sit(member);
    case Ask::Team:
        return pickTeam(member, request.team);
    case Ask::Screen:
        member.screen = request.on.value_or(true);
        return std::nullopt;
    case Ask::Stand:
        m_membership.giveUpSeat(id, Cause::Left);
        return std::nullopt;
    case Ask::Leave:
        m_membership.dismiss(id, Cause::Left, {"left", Tr::tr("You have left the room.")});
        return std::nullopt;
    default:
        return std::nullopt;
    }
}

Objection MemberRequests::spendLineOf(int id)
{
    const Millis now = m_clock.now();
    m_lines.removeIf([now](QHash<int, Allowance>::iterator it) { return it->isWhole(now); });
    if (m_lines[id].take(m_limits.chat, now))
        return std::nullopt;
    return Refusal{"too-many", Tr::tr("Slow down a little.")};
}

Objection MemberRequests::say(const Member &member, const QString &text)
{
    const Expected<QString> line = Chat::checked(text);
    if (member.muted)
        return Refusal{"muted", Tr::tr("The host has muted you.")};
    if (m_roster.isQuiet() && !m_roster.isHost(member.id))
        return Refusal{"quiet", Tr::tr("The host has turned the chat off.")};
    if (!line)
        return Refusal{"bad-text", line.error().message};
    if (Objection tooMany = spendLineOf(member.id))
        return tooMany;

    m_chat.say(member, m_roster.rules.filtered ? masked(*line) : *line);
    return std::nullopt;
}

Objection MemberRequests::getReady(Member &member)
{
    if (!member.seat)
        return Refusal{"watching", Tr::tr("You are watching this game.")};
    if (m_match.isPlaying())
        return Refusal{"in-play", Tr::tr("Wait until this game is over.")};
    if (m_roster.isDropIn())
        return Refusal{"wrong-game", Tr::tr("This game starts when the host says so.")};
    if (std::exchange(member.ready, true))
        return std::nullopt;

    const auto undecided = [](const Member &other) { return other.seat && !other.ready; };
    if (std::ranges::any_of(m_roster.members, undecided))
        m_chat.announce(Event::Rematch, member.name);
    return std::nullopt;
}

Objection MemberRequests::sit(Member &member)
{
    if (member.remote)
        return Refusal{"watching", Tr::tr("You are watching this game.")};
    if (member.seat && !member.sittingOut)
        return std::nullopt;
    // It is announced, so it counts as chat.
    if (Objection tooMany = spendLineOf(member.id))
        return tooMany;

    member.sittingOut = false;
    if (const QString name = member.name; member.seat || m_seating.askForSeat(member.id))
        m_chat.announce(Event::Sat, name);
    return std::nullopt;
}

Objection MemberRequests::pickTeam(Member &member, std::optional<int> team)
{
    if (m_roster.rules.teaming != protocol::Teaming::Picked)
        return Refusal{"not-owner", Tr::tr("Only the host can do that.")};
    if (m_match.involves(member.id))
        return Refusal{"in-play", Tr::tr("Wait until this game is over.")};
    if (Objection tooMany = spendLineOf(member.id))
        return tooMany;
    return m_teams.put(member, team);
}

} // namespace parlour::host
