#include "net/host/rooms/teams.h"

#include "packs/tr.h"

#include <QRandomGenerator>

namespace parlour::host {

using protocol::Teaming;

QList<QList<Member *>> Teams::sides(const QList<int> &players) const
{
    QList<QList<Member *>> all(m_roster.teamCount());
    for (const int id : players) {
        if (Member *member = m_roster.find(id); member->team)
            all[*member->team].append(member);
    }
    return all;
}

bool Teams::fillSmallest(QList<int> players)
{
    QList<QList<Member *>> all = sides(players);
    players.removeIf([this](int id) { return m_roster.find(id)->team.has_value(); });
    std::ranges::shuffle(players, *QRandomGenerator::global());
    for (const int id : std::as_const(players)) {
        const auto smallest = std::ranges::min_element(all, {}, &QList<Member *>::size);
        smallest->append(m_roster.find(id));
        smallest->last()->team = int(smallest - all.begin());
    }
    return !players.isEmpty();
}

bool Teams::settle(bool playing)
{
    const auto lacksOne = [](const Member &member) { return member.seat && !member.team; };
    if (m_roster.rules.teams == 0 || m_roster.teamCount() == 0
        || (!playing && m_roster.rules.teaming != Teaming::Dealt)
        || std::ranges::none_of(std::as_const(m_roster.members), lacksOne))
        return false;
    QList<int> seated;
    for (const Member &member : std::as_const(m_roster.members)) {
        if (member.seat)
            seated.append(member.id);
    }
    return fillSmallest(seated);
}

// Teams that were dealt are made even again, with as few moved as it takes.
void Teams::complete(const QList<int> &players)
{
    if (m_roster.teamCount() == 0)
        return;
    fillSmallest(players);
    QList<QList<Member *>> all = sides(players);
    while (m_roster.rules.teaming == Teaming::Dealt) {
        const auto [smallest, largest] =
            std::ranges::minmax_element(all, {}, &QList<Member *>::size);
        if (largest->size() - smallest->size() < 2)
            return;
        smallest->append(largest->takeLast());
        smallest->last()->team = int(smallest - all.begin());
    }
}

void Teams::disband()
{
    for (QList<Member> *people : {&m_roster.members, &m_roster.former}) {
        for (Member &member : *people)
            member.team.reset();
    }
}

Objection Teams::put(Member &member, std::optional<int> team)
{
    if (!team || *team < 0 || *team >= m_roster.teamCount())
        return Refusal{"no-team", Tr::tr("There is no such team.")};
    member.team = team;
    return std::nullopt;
}

} // namespace parlour::host
