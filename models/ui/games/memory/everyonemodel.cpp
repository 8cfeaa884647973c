#include "ui/games/memory/everyonemodel.h"

namespace parlour {

void EveryoneModel::show(const QJsonObject &view, bool fresh)
{
    const auto next = read<memory::EveryoneView>(view["everyone"].toObject());
    if (!next)
        return;
    const int finishedBefore = std::exchange(m_view, *next).finished;

    QList<rounds::Leader> leaders;
    for (const memory::Runner &runner : std::as_const(m_view.top))
        leaders.append(runner.leader);
    QList<LeaderRow> rows = leaderRows(*session(), leaders);
    for (qsizetype at = 0; at < rows.size(); ++at)
        rows[at].progress = double(m_view.top[at].pairs) / std::max(1, m_view.pairs);
    m_top.assign(rows);
    watch(m_view.stopwatch);
    emit changed();
    if (!fresh && m_view.finished > finishedBefore)
        emit cleared();
}

} // namespace parlour
