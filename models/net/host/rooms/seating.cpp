#include "net/host/rooms/seating.h"

#include "packs/tr.h"

#include <QSet>

namespace parlour::host {

const Member *Seating::inSeat(Seat seat) const
{
    const QList<Member> &members = m_roster.members;
    const auto found = std::ranges::find(members, std::optional(seat), &Member::seat);
    return found == members.end() ? nullptr : &*found;
}

QList<Seat> Seating::botSeats() const
{
    QList<Seat> seats = indexes(m_roster.choice.seats.size());
    seats.removeIf([this](Seat seat) { return m_roster.choice.seats[seat].bot().isEmpty(); });
    return seats;
}

QList<Seat> Seating::freeSeats() const
{
    QSet<Seat> taken;
    for (const Member &member : std::as_const(m_roster.members))
        taken.insert(member.seat.value_or(-1));
    QList<Seat> seats = indexes(m_roster.choice.seats.size());
    seats.removeIf(
        [&](Seat seat) { return taken.contains(seat) || !m_roster.choice.seats[seat].isPerson(); });
    return seats;
}

QList<int> Seating::queue() const
{
    QList<int> ids;
    for (const Member &member : std::as_const(m_roster.members)) {
        if (member.waiting && isHere(member))
            ids.append(member.id);
    }
    return ids;
}

int Seating::spareSeats() const
{
    return std::max(0, int(freeSeats().size() - queue().size()));
}

std::optional<protocol::SeatOffer> Seating::offer(Millis now) const
{
    if (m_offeredTo == 0)
        return std::nullopt;
    return protocol::SeatOffer{m_offeredTo, m_offerEnd - now};
}

void Seating::sit(Member &member)
{
    member.seat = freeSeats().first();
    member.ready = true;
    member.waiting = false;
}

bool Seating::askForSeat(int id)
{
    if (!m_roster.find(id)->waiting)
        stand(id);
    Member &member = *m_roster.find(id);
    member.waiting = true;
    if (queue().indexOf(id) >= freeSeats().size() || !isHere(member))
        return false;
    sit(member);
    return true;
}

void Seating::stand(int id)
{
    Member member = *m_roster.find(id);
    member.seat.reset();
    member.ready = false;
    member.waiting = false;
    m_roster.members.removeIf([id](const Member &other) { return other.id == id; });
    m_roster.members.append(member);
}

void Seating::choose(const protocol::GameChoice &choice)
{
    std::ranges::stable_sort(m_roster.members, {}, [](const Member &member) {
        return member.seat.value_or(std::numeric_limits<Seat>::max());
    });

    m_roster.setChoice(choice);
    QList<int> candidates;
    for (Member &member : m_roster.members) {
        if (member.seat || (member.waiting && (isHere(member) || m_roster.isDropIn())))
            candidates.append(member.id);
        member.waiting = member.waiting || member.seat;
        member.seat.reset();
        member.ready = false;
    }
    std::ranges::stable_partition(candidates, [this](int id) { return m_attendance.isHere(id); });
    for (const int id : candidates.mid(0, freeSeats().size()))
        sit(*m_roster.find(id));
}

Objection Seating::objectionToBots() const
{
    if (m_roster.choice.mode().bots.isEmpty())
        return Refusal{"wrong-game", Tr::tr("This game has no bots.")};
    if (spareSeats() + botSeats().size() == m_roster.choice.seats.size())
        return Refusal{"bad-choice", Tr::tr("A room needs a seat for a person.")};
    return std::nullopt;
}

Objection Seating::fillWithBots()
{
    if (Objection objection = objectionToBots())
        return objection;
    if (spareSeats() == 0 && !freeSeats().isEmpty())
        return Refusal{"on-offer", Tr::tr("That seat is on offer to someone who is waiting.")};

    for (const Seat seat : freeSeats().last(spareSeats()))
        m_roster.choice.seats[seat] = PlayerId::ofBot(m_roster.choice.mode().bots.first());
    return std::nullopt;
}

Objection Seating::removeBot(Seat seat)
{
    if (!botSeats().contains(seat))
        return Refusal{"no-member", Tr::tr("There is no bot in that seat.")};
    m_roster.choice.seats[seat] = {};
    return std::nullopt;
}

bool Seating::unseatBot()
{
    const QList<Seat> seats = botSeats();
    if (!seats.isEmpty())
        m_roster.choice.seats[seats.last()] = {};
    return !seats.isEmpty();
}

// They keep their place in the order, and so are the first to be offered a seat once they are back.
bool Seating::unseatAbsentee()
{
    const auto absent = [this](const Member &member) { return member.seat && !isHere(member); };
    const auto found = std::ranges::find_if(m_roster.members, absent);
    if (found == m_roster.members.end())
        return false;
    found->seat.reset();
    found->ready = false;
    found->waiting = true;
    return true;
}

void Seating::seatThoseWhoAreHere()
{
    for (const int id : queue()) {
        if (!freeSeats().isEmpty() || unseatBot() || unseatAbsentee())
            sit(*m_roster.find(id));
    }
}

int Seating::peopleInSeats() const
{
    return int(std::ranges::count_if(std::as_const(m_roster.members), [this](const Member &member) {
        return member.seat && isHere(member);
    }));
}

// With fewer, it could be another mode than the one that was chosen.
bool Seating::suffices(int people) const
{
    return people > 0 && people + botSeats().size() >= m_roster.choice.mode().fewestSeats;
}

bool Seating::couldMakeMatch() const
{
    return suffices(peopleInSeats() + int(queue().size()));
}

bool Seating::canStart() const
{
    return couldMakeMatch()
        && (m_roster.isDropIn() || lineUp().size() < m_roster.choice.seats.size());
}

QList<Contestant> Seating::lineUp() const
{
    QList<Contestant> contestants;
    for (Seat seat = 0; seat < m_roster.choice.seats.size(); ++seat) {
        if (const Member *member = inSeat(seat); member && isHere(*member))
            contestants.append(Contestant{member->id});
        else if (const QString bot = m_roster.choice.seats[seat].bot(); !bot.isEmpty())
            contestants.append(Contestant{0, bot});
    }
    return contestants;
}

// From then on, a rematch does not wait for someone who is away.
Millis Seating::excusedAt(const Member &member) const
{
    return *m_attendance.awaySince(member.id) + m_limits.away;
}

bool Seating::rematchIsWanted(Millis now) const
{
    const auto holdsUp = [&](const Member &member) {
        return member.seat && (isHere(member) ? !member.ready : now < excusedAt(member));
    };
    return m_roster.matchesPlayed > 0 && !m_roster.isDropIn() && peopleInSeats() > 0
        && std::ranges::none_of(std::as_const(m_roster.members), holdsUp);
}

bool Seating::everyoneIsReady(Millis now) const
{
    if (m_roster.isDropIn() || m_offeredTo != 0)
        return false;
    if (m_roster.matchesPlayed > 0)
        return rematchIsWanted(now) && hasEnough();
    const auto holdsUp = [](const Member &member) { return member.seat && !member.ready; };
    return std::ranges::none_of(std::as_const(m_roster.members), holdsUp)
        && lineUp().size() == m_roster.choice.seats.size();
}

bool Seating::settle(bool playing, Millis now)
{
    const bool lapsed = now >= m_offerEnd && queue().contains(m_offeredTo);
    if (lapsed)
        stand(m_offeredTo);

    bool seated = false;
    while (!playing && !queue().isEmpty() && queue().size() > freeSeats().size()
           && (unseatBot() || (rematchIsWanted(now) && unseatAbsentee()))) {
        sit(*m_roster.find(queue().first()));
        seated = true;
    }
    hurryTheUnready(playing, now);
    return updateOffer(now) || lapsed || seated;
}

bool Seating::updateOffer(Millis now)
{
    const QList<int> waiting = queue();
    const int next = waiting.isEmpty() || freeSeats().isEmpty() ? 0 : waiting.first();
    if (std::exchange(m_offeredTo, next) == next)
        return false;
    m_offerEnd = now + m_limits.seatOffer;
    return true;
}

// Otherwise someone who has walked away would hold a public table for ever.
void Seating::hurryTheUnready(bool playing, Millis now)
{
    const auto seatedAnd = [this](bool ready) {
        return std::ranges::any_of(std::as_const(m_roster.members), [ready](const Member &member) {
            return member.seat && member.ready == ready;
        });
    };
    if (m_roster.isPublic && !playing && !m_roster.isDropIn() && seatedAnd(true)
        && seatedAnd(false))
        m_readyEnd = m_readyEnd.value_or(now + m_limits.stall);
    else
        m_readyEnd.reset();
}

QList<int> Seating::unready(Millis now) const
{
    QList<int> ids;
    for (const Member &member : std::as_const(m_roster.members)) {
        if (now >= m_readyEnd.value_or(Millis::max()) && member.seat && !member.ready)
            ids.append(member.id);
    }
    return ids;
}

Millis Seating::deadline(Millis now) const
{
    Millis next =
        std::min(m_offeredTo != 0 ? m_offerEnd : Millis::max(), m_readyEnd.value_or(Millis::max()));
    for (const Member &member : std::as_const(m_roster.members)) {
        if (member.seat && !isHere(member) && excusedAt(member) > now)
            next = std::min(next, excusedAt(member));
    }
    return next;
}

} // namespace parlour::host
