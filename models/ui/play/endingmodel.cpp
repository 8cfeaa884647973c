#include "ui/play/endingmodel.h"

#include <QLocale>

namespace parlour {

void EndingModel::show(const QJsonObject &, bool)
{
    const MatchView &view = session()->view();
    const Result result = view.result.value_or(Result());
    m_ending = view.ending.value_or(MatchEnding());
    m_ending.decision = decisionOf(result);
    m_ending.winners = winnersOf(result);

    // It may have come from a stranger's host.
    QList<PodiumRow> steps;
    for (const PodiumStep &step : m_ending.podium.mid(0, 3))
        steps.append(PodiumRow{{std::clamp(step.place, 1, 3), step.seats.mid(0, result.size())}});
    if (steps.size() > 1)
        steps.swapItemsAt(0, 1);
    m_podium.assign(steps);
    emit changed();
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
