// How people get into a match: at the deal, or by dropping in.
#include "net/host/rooms/creation.h"
#include "net/host/rooms/room.h"
#include "packs/tr.h"

namespace parlour::host {

namespace {

Player playerOf(const Member *member)
{
    return member ? Player{member->profileId, member->name, member->avatar} : Player();
}

} // namespace

// The member for each seat of the next match, or 0 for a bot.
QList<int> Room::lineUp() const
{
    QList<int> ids;
    for (Seat seat = 0; seat < m_roster.choice.seats.size(); ++seat)
        ids.append(m_roster.inSeat(seat) ? m_roster.inSeat(seat)->id : 0);
    if (m_roster.isDropIn())
        ids.removeIf([this](int id) { return !isHere(id); });
    return ids;
}

bool Room::isReadyToDeal() const
{
    if (isPlaying() || (m_match && m_match->hasChanges()))
        return false;
    if (m_roster.isDropIn())
        return m_starting && !lineUp().isEmpty();
    const auto holdsUp = [this](const Member &member) {
        return member.seat && (!member.ready || !isHere(member.id));
    };
    return m_roster.freeSeats().isEmpty() && std::ranges::none_of(m_roster.members, holdsUp);
}

// A sign-in that has ended may finish its match, but gets no other.
void Room::dealIfReady()
{
    if (m_dealing || !isReadyToDeal())
        return;

    m_dealing = true;
    bool checking = false;
    for (const Member &member : std::as_const(m_roster.members)) {
        if (!member.seat || member.signInHash.isEmpty())
            continue;
        checking = true;
        m_with.backing.accounts.byToken(member.signInHash, m_with.clock.wallTime())
            .then(this, [this, id = member.id](const std::optional<Account> &account) {
                if (!account && m_roster.find(id))
                    dismiss(id, Event::Left,
                            {"signed-out", Tr::tr("Your sign-in has ended. Sign in again.")});
            });
    }

    // The database answers in order, so this comes after the checks.
    if (checking)
        m_with.backing.database.opening().then(this, [this](const Opening &) { deal(); });
    else
        deal();
}

void Room::deal()
{
    const auto seating = [this] { return std::pair(lineUp(), json::write(m_roster.choice)); };
    const QList<int> ids = lineUp();
    Proposal proposal = proposalFor(m_roster.choice).valueOr({});
    proposal.rematch = m_roster.matchesPlayed;
    if (m_match && proposal.rematch > 0)
        proposal.options = again(m_match->header(), m_match->match().view({})).options;
    proposal.seats.resize(ids.size());
    for (Seat seat = 0; seat < ids.size(); ++seat) {
        const Member *member = m_roster.find(ids[seat]);
        proposal.seats[seat].wins = member ? member->wins : m_roster.botWins.value(seat);
        proposal.players.append(playerOf(member));
    }

    const auto begin = [=, this, dealtFor = seating()](Expected<MatchHeader> header) {
        m_dealing = false;
        rosterChanged();
        if (!isReadyToDeal() || seating() != dealtFor)
            return;
        m_starting = false;
        for (Member &member : m_roster.members) {
            member.ready = false;
            if (!header && member.seat)
                answer(m_presence[member.id].peer, {},
                       Refusal{"bad-choice", header.error().message});
        }
        if (!header)
            return;
        // A deal that everyone gets is no secret, and so proves nothing.
        if (boardOf(*header).firstTryOnly)
            header->standing = Standing::Practice;
        m_roster.players = ids;
        setMatch({*header}, RoomMatch::Age::New);
    };
    m_with.dealer.deal(proposal, this, begin);
}

Room::Verdict Room::start()
{
    if (!m_roster.isDropIn())
        return Refusal{"wrong-game", Tr::tr("This game starts when its players are ready.")};
    if (isPlaying())
        return Refusal{"in-play", Tr::tr("Wait until this game is over.")};
    if (lineUp().isEmpty())
        return Refusal{"no-players", Tr::tr("Wait until someone has joined.")};
    m_starting = true;
    markActive();
    return std::nullopt;
}

// It ends, with the scores as they stand, once everyone has dropped out.
Room::Verdict Room::stop()
{
    if (!isPlaying() || !m_match->match().isDropIn())
        return Refusal{"wrong-game", Tr::tr("That cannot be done now.")};
    for (Seat seat = 0; seat < m_roster.players.size(); ++seat)
        m_match->referee().forfeit(seat);
    return std::nullopt;
}

// An account that has left the room and come back is a new member, but the same player.
Seat Room::seatToDropInto(int id) const
{
    const QList<Player> &players = m_match->header().players;
    const QString profile = m_roster.find(id)->profileId;
    const auto own =
        profile.isEmpty() ? players.end() : std::ranges::find(players, profile, &Player::profileId);
    return m_roster.viewerOf(id).value_or(own - players.begin());
}

void Room::admitLatecomers()
{
    if (!isPlaying() || !m_match->match().isDropIn())
        return;
    for (const int id : lineUp()) {
        const Seat seat = seatToDropInto(id);
        if (!m_match->match().mayJoin(seat))
            continue;
        // Everyone is to hear of the new player before they get a view that has them in it.
        for (Presence &presence : m_presence) {
            presence.matchSeen.clear();
            presence.cameBack = true;
        }
        if (!m_match->referee().admit(seat, playerOf(m_roster.find(id))))
            return;
        m_roster.players.resize(m_match->header().players.size());
        m_roster.players[seat] = id;
        m_rosterChanged = true;
    }
}

} // namespace parlour::host
