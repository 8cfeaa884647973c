#include "ui/games/memory/memorymodel.h"

#include "ui/media/pictureproviders.h"

#include <numeric>

namespace parlour {

void MemoryModel::show(const QJsonObject &view, bool fresh)
{
    using memory::CellState;

    // It may have come from a stranger's host.
    const std::optional<memory::View> next = read<memory::View>(view);
    if (!next || next->grid.rows < 1 || next->cells.isEmpty()
        || qint64(next->grid.rows) * next->grid.columns != next->cells.size())
        return;

    const int foundBefore = pairsFound();
    const memory::View before = std::exchange(m_view, *next);

    QList<MemoryCardRow> cards;
    for (const memory::CellView &cell : std::as_const(m_view.cells)) {
        const memory::CardFace face = cell.face.value_or(memory::CardFace());
        cards.append({face.name, pictureUrl(face.picture), cell.state == CellState::Blank,
                      cell.state == CellState::Up, cell.state == CellState::Found});
    }

    // A new deal gets new cards, not the old ones turning over.
    if (fresh)
        m_cards.assign({});
    emit changed();
    m_cards.assign(cards);
    watch(m_view.stopwatch);
    if (before.pictures != m_view.pictures)
        emit picturesChanged();
    if (fresh)
        return;

    if (m_view.reveals > before.reveals) {
        memory::CardFace turned;
        for (qsizetype cell = 0; cell < m_view.cells.size(); ++cell) {
            if (m_view.cells[cell].face && !before.cells.value(cell).face)
                turned = *m_view.cells[cell].face;
        }
        emit revealed(turned.name, turned.voice);
    }
    if (pairsFound() > foundBefore)
        emit matched(m_view.find.name, m_view.find.sound);
    if (m_view.missed && !before.missed)
        emit missed();
    if (!m_view.missed && before.missed)
        emit turnedBack();
}

QString MemoryModel::back() const
{
    return pictureUrl(m_view.back);
}

QStringList MemoryModel::pictures() const
{
    QStringList urls;
    for (const QString &hash : m_view.pictures)
        urls.append(pictureUrl(hash));
    return urls;
}

int MemoryModel::pairsFound() const
{
    const QList<int> counts = pairsBySeat();
    return std::accumulate(counts.begin(), counts.end(), 0);
}

QList<int> MemoryModel::pairsBySeat() const
{
    QList<int> counts;
    for (const memory::Tally &tally : m_view.tallies)
        counts.append(tally.pairs);
    return counts;
}

int MemoryModel::nextLevel() const
{
    if (!session() || m_view.phase != memory::Phase::Cleared)
        return 0;
    const auto options = json::read<memory::Options>(session()->header().setup.options);
    const bool more = options && options->mode == memory::Mode::Levels
                   && options->level < memory::levels().size();
    return more ? options->level + 1 : 0;
}

} // namespace parlour
