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

Expected<Roster> Roster::fromStored(const QString &text)
{
    const Expected<QJsonObject> object = json::parse(text.toUtf8());
    return object ? json::read<Roster>(*object) : object.error();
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

bool protocol::HouseRules::*Roster::quietRule() const
{
    return isDropIn() || keptCrowd ? &protocol::HouseRules::quietInCrowd
                                   : &protocol::HouseRules::quiet;
}

bool Roster::isHost(int id) const
{
    const Member *member = find(id);
    return member && (id == owner || member->remote);
}

Role Roster::roleOf(int id) const
{
    return !isHost(id) ? Role::Guest : find(id)->screen ? Role::Screen : Role::Host;
}

int Roster::playerCount() const
{
    return int(std::ranges::count_if(
        members, [](const Member &member) { return member.seat || member.waiting; }));
}

void Roster::setChoice(const protocol::GameChoice &next)
{
    keptCrowd = (isDropIn() || keptCrowd) && playerCount() > mostOfAFew;
    choice = next;
    matchesPlayed = 0;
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
    former.last().remote = false;
    members.removeIf([id](const Member &member) { return member.id == id; });

    const auto dispensable = [this](const Member &gone) { return !players.contains(gone.id); };
    if (const auto oldest = std::ranges::find_if(former, dispensable);
        former.size() > formerKept && oldest != former.end())
        former.erase(oldest);

    const auto claim = [&](const Member &member) {
        return std::tuple(!member.remote, !isHere(member.id), member.firstLine);
    };
    if (owner != id)
        return;
    remoteKey.clear();
    owner = members.isEmpty() ? 0 : std::ranges::min(members, {}, claim).id;
    if (Member *heir = find(owner))
        heir->remote = false;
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
             .alone = alone,
             .packKeys = packKeys,
             .lastId = lastId,
             .banned = banned,
             .silenced = silenced};
}

} // namespace parlour::host
