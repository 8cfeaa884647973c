// What people can do in a room: play, talk, change seats and, as its owner, run it.
#include "net/host/rooms/creation.h"
#include "net/host/rooms/room.h"
#include "net/host/wordfilter.h"
#include "net/protocol/wire.h"
#include "packs/tr.h"

namespace parlour::host {

using protocol::Ask;

namespace {

Refusal inPlay()
{
    return {"in-play", Tr::tr("Wait until this game is over.")};
}

Refusal notOwner()
{
    return {"not-owner", Tr::tr("Only the room’s owner can do that.")};
}

/// Others may get to read what a player types in a game, so it is held to the chat's rules. It is
/// judged as typed, or some names could never be guessed.
QJsonObject withShownText(QJsonObject move, bool muted, bool filtered)
{
    move.remove(QLatin1String("shown"));
    if (const QString text = move.value(QLatin1String("text")).toString(); !text.isEmpty()) {
        const QString line = Chat::checked(muted ? QString() : text).valueOr("…");
        if (const QString shown = filtered ? masked(line) : line; shown != text)
            move.insert("shown", shown);
    }
    return move;
}

} // namespace

void Room::handle(int id, const Request &request)
{
    if (request.type == Ask::Leave) {
        dismiss(id, Event::Left, {"left", Tr::tr("You have left the room.")});
    } else if (request.type == Ask::Choose) {
        choose(id, request);
    } else {
        const Verdict verdict = carryOut(*m_roster.find(id), request);
        answer(m_presence[id].peer, request, verdict);
    }
}

void Room::answer(Peer *peer, const Request &request, const Verdict &verdict)
{
    m_answers.append({peer, verdict ? protocol::encode(protocol::Refused{request.id, *verdict})
                                    : protocol::encode(protocol::Accepted{request.id})});
    touch();
}

Room::Verdict Room::carryOut(Member &member, const Request &request)
{
    switch (request.type) {
    case Ask::Ping:
        return std::nullopt;
    case Ask::Move:
        return move(member, request);
    case Ask::Chat:
        return say(member, request);
    case Ask::Ready:
        return getReady(member);
    case Ask::Sit:
        return askForSeat(member.id);
    case Ask::Stand:
        giveUpSeat(member.id);
        return std::nullopt;
    default:
        return member.id == m_roster.owner ? govern(request) : notOwner();
    }
}

Room::Verdict Room::move(const Member &member, const Request &request)
{
    const Viewer seat = m_roster.viewerOf(member.id);
    if (!m_match || request.match != m_match->header().id)
        return Refusal{"stale", Tr::tr("That move is for another match.")};
    if (!seat)
        return Refusal{"watching", Tr::tr("You are watching this game.")};
    if (request.seat.value_or(*seat) != *seat)
        return Refusal{"not-your-seat", Tr::tr("That is not your seat.")};
    if (!request.sequence)
        return Refusal{"malformed", Tr::tr("sequence is missing.")};

    Verdict verdict = m_match->referee().play(
        *seat, *request.sequence, withShownText(request.move, member.muted, m_roster.filtered));
    if (!verdict)
        markActive();
    return verdict;
}

Room::Verdict Room::say(const Member &member, const Request &request)
{
    const Expected<QString> line = Chat::checked(request.text);
    if (member.muted)
        return Refusal{"muted", Tr::tr("The room’s owner has muted you.")};
    if (m_roster.quiet && member.id != m_roster.owner)
        return Refusal{"quiet", Tr::tr("The room’s owner has turned the chat off.")};
    if (!line)
        return Refusal{"bad-text", line.error().message};
    if (!m_presence[member.id].chat.take(m_limits.chat, m_with.clock.now()))
        return Refusal{"too-many", Tr::tr("Slow down a little.")};

    m_chat.say(member, m_roster.filtered ? masked(*line) : *line);
    markActive();
    return std::nullopt;
}

Room::Verdict Room::getReady(Member &member)
{
    if (!member.seat)
        return Refusal{"watching", Tr::tr("You are watching this game.")};
    if (isPlaying())
        return inPlay();

    if (m_roster.isDropIn())
        return Refusal{"wrong-game", Tr::tr("This game starts when the room’s owner says so.")};
    if (std::exchange(member.ready, true))
        return std::nullopt;

    const auto undecided = [](const Member &other) { return other.seat && !other.ready; };
    if (std::ranges::any_of(m_roster.members, undecided))
        m_chat.announce(Event::Rematch, member.name);
    markActive();
    rosterChanged();
    return std::nullopt;
}

// With no seat to be had they wait for one, behind those who are waiting already.
Room::Verdict Room::askForSeat(int id)
{
    if (m_roster.find(id)->seat)
        return std::nullopt;
    // It is announced, so it counts as chat.
    if (!m_presence[id].chat.take(m_limits.chat, m_with.clock.now()))
        return Refusal{"too-many", Tr::tr("Slow down a little.")};
    if (!m_roster.find(id)->waiting)
        m_roster.stand(id);

    Member &member = *m_roster.find(id);
    member.waiting = true;
    if (hasSeatFor(id)) {
        m_roster.sit(member);
        m_chat.announce(Event::Sat, member.name);
        markActive();
    }
    rosterChanged();
    return std::nullopt;
}

// In mid-game, that is a forfeit.
void Room::giveUpSeat(int id)
{
    if (const Viewer seat = m_roster.viewerOf(id); seat && isPlaying())
        m_match->referee().forfeit(*seat);
    m_roster.stand(id);
    rosterChanged();
}

// Those who have waited longer come first. An id of 0 stands for a newcomer.
bool Room::hasSeatFor(int id) const
{
    qsizetype left = m_roster.freeSeats().size();
    for (const Member &member : m_roster.members) {
        if (member.id == id)
            break;
        left -= member.waiting && isHere(member.id) ? 1 : 0;
    }
    return left > 0;
}

Room::Verdict Room::govern(const Request &request)
{
    const bool on = request.on.value_or(true);
    Member *target = m_roster.find(request.member.value_or(0));
    if ((request.type == Ask::Mute || request.type == Ask::Remove)
        && (!target || target->id == m_roster.owner))
        return Refusal{"no-member", Tr::tr("Choose someone else who is in the room.")};

    if (request.type == Ask::Fill)
        return fillWithBots();
    if (request.type == Ask::Start)
        return start();
    if (request.type == Ask::Stop)
        return stop();
    if (request.type == Ask::Lock)
        m_roster.locked = on;
    if (request.type == Ask::Filter)
        m_roster.filtered = on;
    if (request.type == Ask::Quiet)
        m_roster.quiet = on;
    if (request.type == Ask::Mute) {
        target->muted = on;
        m_roster.silenced.removeAll(target->profileId);
        if (on && !target->profileId.isEmpty())
            m_roster.silenced.append(target->profileId);
    }
    if (request.type == Ask::Remove) {
        if (!target->profileId.isEmpty())
            m_roster.banned.append(target->profileId);
        dismiss(target->id, Event::Removed,
                {"removed", Tr::tr("The room’s owner has removed you.")});
    }
    rosterChanged();
    return std::nullopt;
}

Room::Verdict Room::fillWithBots()
{
    const GameKind *kind = findGame(m_roster.choice.game);
    const QList<Seat> free = m_roster.freeSeats();
    if (!kind || kind->bots.isEmpty() || m_roster.isDropIn())
        return Refusal{"wrong-game", Tr::tr("This game has no bots.")};
    if (free.size() == m_roster.choice.seats.count("person"))
        return Refusal{"bad-choice", Tr::tr("A room needs a seat for a person.")};

    for (const Seat seat : free)
        m_roster.choice.seats[seat] = "bot:" + kind->bots.first();
    if (Member *owner = m_roster.find(m_roster.owner); owner->seat && !isPlaying())
        owner->ready = true;
    rosterChanged();
    return std::nullopt;
}

// A trial deal shows whether the game accepts the choice. The room may have moved on by then.
void Room::choose(int id, const Request &request)
{
    const auto objection = [this, id]() -> Verdict {
        if (id != m_roster.owner)
            return notOwner();
        return isPlaying() ? Verdict(inPlay()) : std::nullopt;
    };
    const auto decide = [=, this, peer = m_presence[id].peer](const Expected<MatchHeader> &trial) {
        Verdict verdict = objection();
        if (!verdict && !trial)
            verdict = Refusal{"bad-choice", trial.error().message};
        if (!verdict) {
            m_starting = false;
            m_roster.choose(completed(*request.choice),
                            [this](int member) { return isHere(member); });
            markActive();
            rosterChanged();
        }
        answer(peer, request, verdict);
    };

    const Expected<Proposal> proposal = request.choice ? proposalFor(completed(*request.choice))
                                                       : Error{Tr::tr("choice is missing.")};
    if (!proposal)
        decide(proposal.error());
    else if (objection())
        decide(Error());
    else
        m_with.dealer.deal(*proposal, this, decide);
}

} // namespace parlour::host
