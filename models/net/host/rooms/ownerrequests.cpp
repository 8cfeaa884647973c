#include "net/host/rooms/ownerrequests.h"

#include "net/host/rooms/creation.h"
#include "packs/tr.h"

namespace parlour::host {

using protocol::Ask;

namespace {

Refusal notOwner()
{
    return {"not-owner", Tr::tr("Only the room’s owner can do that.")};
}

} // namespace

OwnerRequests::OwnerRequests(Roster &roster, Seating &seating, RoomMatch &match, Dealing &dealing,
                             Membership &membership)
    : m_roster(roster)
    , m_seating(seating)
    , m_match(match)
    , m_dealing(dealing)
    , m_membership(membership)
{}

void OwnerRequests::carryOut(int id, const protocol::Request &request, const Answer &answer)
{
    if (id != m_roster.owner)
        answer(notOwner());
    else if (request.type == Ask::Start)
        m_dealing.start(answer);
    else if (request.type == Ask::Choose && request.choice)
        choose(id, completed(*request.choice), answer);
    else
        answer(atOnce(request));
}

Verdict OwnerRequests::atOnce(const protocol::Request &request)
{
    switch (request.type) {
    case Ask::Choose:
        return Refusal{"bad-choice", Tr::tr("choice is missing.")};
    case Ask::Fill:
        return fillWithBots();
    case Ask::Stop:
        return stop();
    case Ask::Next:
        return m_match.goOn(request);
    case Ask::Mute:
    case Ask::Remove:
        return moderate(request);
    case Ask::Lock:
        m_roster.locked = request.on.value_or(true);
        break;
    case Ask::Filter:
        m_roster.filtered = request.on.value_or(true);
        break;
    case Ask::Quiet:
        m_roster.quiet = request.on.value_or(true);
        break;
    default:
        break;
    }
    return std::nullopt;
}

// The room may have passed to someone else by the time the choice has been tested.
void OwnerRequests::choose(int id, const protocol::GameChoice &choice, const Answer &answer)
{
    m_dealing.test(choice, [=, this](const Expected<protocol::GameChoice> &tested) {
        if (id != m_roster.owner) {
            answer(notOwner());
        } else if (!tested) {
            answer(Refusal{"bad-choice", tested.error().message});
        } else {
            stop();
            m_dealing.cancel();
            m_seating.choose(*tested);
            answer(std::nullopt);
        }
    });
}

Verdict OwnerRequests::fillWithBots()
{
    if (Verdict objection = m_seating.fillWithBots())
        return objection;
    if (Member *owner = m_roster.find(m_roster.owner); owner->seat && !m_match.isPlaying())
        owner->ready = true;
    return std::nullopt;
}

// Against a stranger, ending the game is no way out of losing it.
Verdict OwnerRequests::stop()
{
    if (!m_match.isPlaying())
        return Refusal{"over", Tr::tr("The game is over.")};
    if (m_roster.isPublic && !m_roster.isDropIn())
        m_match.withdraw(m_roster.owner, Cause::Left);
    m_match.stop(Cause::Stopped);
    return std::nullopt;
}

Verdict OwnerRequests::moderate(const protocol::Request &request)
{
    if (request.type == Ask::Remove && request.seat && !request.member)
        return m_seating.removeBot(*request.seat);

    Member *target = m_roster.find(request.member.value_or(0));
    if (!target || target->id == m_roster.owner)
        return Refusal{"no-member", Tr::tr("Choose someone else who is in the room.")};

    if (request.type == Ask::Mute) {
        m_roster.setMuted(*target, request.on.value_or(true));
    } else {
        m_roster.ban(*target);
        m_membership.dismiss(target->id, Cause::Removed, removedByOwner());
    }
    return std::nullopt;
}

} // namespace parlour::host
