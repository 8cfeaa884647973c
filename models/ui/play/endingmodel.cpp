#include "ui/play/endingmodel.h"

#include <QLocale>

namespace parlour {

void EndingModel::show(const QJsonObject &, bool)
{
    const MatchView &view = session()->view();
    const Result result = view.result.value_or(Result());
    m_ending = view.ending.value_or(
        MatchEnding{.decision = decisionOf(result), .winners = winnersOf(result)});
    showPodium();
    emit changed();
}

// It may have come from a stranger's host.
void EndingModel::showPodium()
{
    QList<PodiumRow> steps;
    for (const PodiumStep &step : m_ending.podium.mid(0, 3)) {
        PodiumRow &row = steps.emplace_back(PodiumRow{std::clamp(step.place, 1, 3)});
        const QStringList avatars = session()->avatars();
        const QList<int> members = session()->members();
        for (const Seat seat : step.seats.mid(0, avatars.size())) {
            row.names.append(m_names.value(seat));
            row.avatars.append(avatars.value(seat, "robot"));
            row.members.append(members.value(seat));
        }
        for (const int team : step.teams.mid(0, mostTeams)) {
            row.names.append(teamName(team));
            row.avatars.append(teamAvatar(team));
            row.members.append(0);
        }
    }
    if (steps.size() > 1)
        steps.swapItemsAt(0, 1);
    m_podium.assign(steps);
}

void EndingModel::setNames(const QStringList &names)
{
    m_names = names;
    if (session())
        showPodium();
    emit namesChanged();
}

QStringList EndingModel::teams() const
{
    QStringList names;
    for (const int team : m_ending.teams.mid(0, mostTeams))
        names.append(teamName(team));
    return names;
}

bool EndingModel::won() const
{
    return std::ranges::any_of(m_ending.winners, [this](Seat winner) { return isOwn(winner); });
}

QString EndingModel::listOf(const QStringList &names)
{
    return QLocale().createSeparatedList(names);
}

} // namespace parlour
