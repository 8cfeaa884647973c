#include "net/host/rooms/ownerrequests.h"

#include "net/host/rooms/creation.h"
#include "packs/tr.h"

namespace parlour::host {

using protocol::Ask;

namespace {

Refusal notOwner()
{
    return {"not-owner", Tr::tr("Only the host can do that.")};
}

} // namespace

OwnerRequests::OwnerRequests(Roster &roster, Seating &seating, RoomMatch &match, Dealing &dealing,
                             Moderation &moderation, const StandIn &standIn)
    : m_roster(roster)
    , m_seating(seating)
    , m_match(match)
    , m_dealing(dealing)
    , m_moderation(moderation)
    , m_standIn(standIn)
{}

void OwnerRequests::carryOut(int id, const protocol::Request &request, const Answer &answer)
{
    if (!mayAsk(id, request))
        answer(notOwner());
    else if (request.type == Ask::Start)
        m_dealing.start(answer);
    else if (request.type == Ask::Choose && request.choice)
        choose(id, completed(*request.choice, m_roster.playerCount()), answer);
    else
        answer(atOnce(request));
}

// A paced game would wait for cues, which a stand-in is not sent.
bool OwnerRequests::mayAsk(int id, const protocol::Request &request) const
{
    if (m_roster.isHost(id))
        return true;
    const bool choosing = request.type == Ask::Choose && request.choice;
    return m_standIn.member() == id
        && (choosing || request.type == Ask::Fill
            || (request.type == Ask::Start && !m_roster.choice.options["paced"].toBool()));
}

Objection OwnerRequests::atOnce(const protocol::Request &request)
{
    const bool on = request.on.value_or(true);
    switch (request.type) {
    case Ask::Choose:
        return Refusal{"bad-choice", Tr::tr("choice is missing.")};
    case Ask::Fill:
        return fillWithBots();
    case Ask::Stop:
        return stop();
    case Ask::Next:
        return m_match.followCue(request);
    case Ask::Pause:
        return pause(on);
    case Ask::Remove:
        return request.seat && !request.member ? m_seating.removeBot(*request.seat)
                                               : m_moderation.dealWith(request);
    case Ask::Mute:
    case Ask::Rename:
    case Ask::Approve:
    case Ask::Team:
        return m_moderation.dealWith(request);
    case Ask::Rules:
        return m_moderation.changeRules(request.rules);
    case Ask::Clear:
        m_moderation.clearChat();
        break;
    case Ask::Remote:
        m_moderation.offerRemote(on);
        break;
    case Ask::Lock:
        m_roster.locked = on;
        break;
    case Ask::Filter:
        m_roster.rules.filtered = on;
        break;
    case Ask::Quiet:
        m_roster.rules.*m_roster.quietRule() = on;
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
        if (!mayAsk(id, {.type = Ask::Choose, .choice = choice})) {
            answer(notOwner());
        } else if (!tested) {
            answer(Refusal{"bad-choice", tested.error().message});
        } else {
            stop();
            m_dealing.cancel();
            protocol::GameChoice chosen = *tested;
            if (!m_roster.isHost(id))
                chosen.options.remove("paced");
            m_seating.choose(chosen);
            answer(std::nullopt);
        }
    });
}

Objection OwnerRequests::fillWithBots()
{
    if (Objection objection = m_seating.fillWithBots())
        return objection;
    if (Member *owner = m_roster.find(m_roster.owner); owner->seat && !m_match.isPlaying())
        owner->ready = true;
    return std::nullopt;
}

// Against a stranger, ending the game is no way out of losing it.
Objection OwnerRequests::stop()
{
    if (!m_match.isPlaying())
        return Refusal{"over", Tr::tr("The game is over.")};
    if (m_roster.isPublic && !m_roster.isDropIn())
        m_match.withdraw(m_roster.owner, Cause::Left);
    m_match.stop(Cause::Stopped);
    return std::nullopt;
}

Objection OwnerRequests::pause(bool paused)
{
    if (!m_roster.mayPause())
        return Refusal{"wrong-game", Tr::tr("A game against strangers cannot be paused.")};
    return m_match.setPaused(paused);
}

} // namespace parlour::host
