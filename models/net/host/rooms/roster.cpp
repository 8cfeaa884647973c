#include "net/host/rooms/roster.h"

namespace parlour::host {

namespace {

constexpr qsizetype formerKept = 120;
constexpr qsizetype keysKept = 1000;

auto *withId(auto &people, int id)
{
    const auto found = std::ranges::find(people, id, &Member::id);
    return found == people.end() ? nullptr : &*found;
}

void addKeys(QStringList &keys, const Member &member)
{
    keys += member.keys();
    keys.removeDuplicates();
    keys = keys.last(std::min(keys.size(), keysKept));
}

} // namespace

QStringList Member::keys() const
{
    QStringList all{tokenHash, profileId, deviceHash};
    all.removeAll(QString());
    return all;
}

Member *Roster::find(int id)
{
    return withId(members, id);
}

const Member *Roster::find(int id) const
{
    return withId(members, id);
}

Member *Roster::findAnyone(int id)
{
    return find(id) ? find(id) : withId(former, id);
}

Member &Roster::add(Member member)
{
    if (member.id == 0)
        member.id = ++lastId;
    former.removeIf([&](const Member &gone) { return gone.id == member.id; });
    if (members.isEmpty())
        owner = member.id;
    return members.emplace_back(std::move(member));
}

void Roster::retire(int id, const std::function<bool(int)> &isHere)
{
    former.append(*find(id));
    members.removeIf([id](const Member &member) { return member.id == id; });

    const auto dispensable = [this](const Member &gone) { return !players.contains(gone.id); };
    if (const auto oldest = std::ranges::find_if(former, dispensable);
        former.size() > formerKept && oldest != former.end())
        former.erase(oldest);

    const auto claim = [&](const Member &member) {
        return std::pair(!isHere(member.id), member.firstLine);
    };
    if (owner == id)
        owner = members.isEmpty() ? 0 : std::ranges::min(members, {}, claim).id;
}

void Roster::setMuted(Member &member, bool muted)
{
    member.muted = muted;
    if (muted)
        addKeys(silenced, member);
    else
        silenced.removeIf(
            [keys = member.keys()](const QString &key) { return keys.contains(key); });
}

void Roster::ban(const Member &member)
{
    addKeys(banned, member);
}

// Ids go on rising, so that nothing meant for someone who was here reaches a newcomer.
void Roster::reset()
{
    *this = {.choice = choice,
             .isPublic = isPublic,
             .packKeys = packKeys,
             .lastId = lastId,
             .banned = banned,
             .silenced = silenced};
}

} // namespace parlour::host
