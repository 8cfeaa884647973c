#include "net/host/rooms/roster.h"

namespace parlour::host {

Member *Roster::find(int id)
{
    const auto found = std::ranges::find(members, id, &Member::id);
    return found == members.end() ? nullptr : &*found;
}

const Member *Roster::find(int id) const
{
    const auto found = std::ranges::find(members, id, &Member::id);
    return found == members.end() ? nullptr : &*found;
}

const Member *Roster::inSeat(Seat seat) const
{
    const auto found = std::ranges::find(members, std::optional(seat), &Member::seat);
    return found == members.end() ? nullptr : &*found;
}

QStringList Roster::names() const
{
    QStringList all;
    for (const Member &member : members)
        all.append(member.name);
    return all;
}

Viewer Roster::viewerOf(int id) const
{
    return players.contains(id) ? Viewer(Seat(players.indexOf(id))) : std::nullopt;
}

QList<Seat> Roster::freeSeats() const
{
    QList<Seat> seats = indexes(choice.seats.size());
    seats.removeIf([this](Seat seat) { return !choice.botIn(seat).isEmpty() || inSeat(seat); });
    return seats;
}

Member &Roster::add(Member member)
{
    member.id = ++lastId;
    if (members.isEmpty())
        owner = member.id;
    return members.emplace_back(std::move(member));
}

void Roster::remove(int id)
{
    members.removeIf([id](const Member &member) { return member.id == id; });
    if (owner == id)
        owner = members.isEmpty() ? 0 : std::ranges::min(members, {}, &Member::id).id;
}

void Roster::sit(Member &member)
{
    member.seat = freeSeats().first();
    member.ready = true;
    member.waiting = false;
}

void Roster::stand(int id)
{
    Member member = *find(id);
    member.seat.reset();
    member.ready = false;
    member.waiting = false;
    members.removeIf([id](const Member &other) { return other.id == id; });
    members.append(member);
}

void Roster::choose(const protocol::GameChoice &next, const std::function<bool(int)> &isHere)
{
    const auto place = [](const Member &member) {
        return member.seat.value_or(std::numeric_limits<Seat>::max());
    };
    std::ranges::stable_sort(members, {}, place);

    choice = next;
    matchesPlayed = 0;
    botWins.clear();
    QList<int> candidates;
    for (Member &member : members) {
        if (member.seat || (member.waiting && (isHere(member.id) || isDropIn())))
            candidates.append(member.id);
        member.waiting = member.waiting || member.seat;
        member.seat.reset();
        member.ready = false;
    }
    std::ranges::stable_partition(candidates, isHere);
    for (const int id : candidates.mid(0, freeSeats().size()))
        sit(*find(id));
}

// Ids go on rising, so that nothing meant for someone who was here reaches a newcomer.
void Roster::reset()
{
    *this = {.choice = choice, .isPublic = isPublic, .lastId = lastId};
}

} // namespace parlour::host
