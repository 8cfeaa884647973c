#include "ui/layout/gridfit.h"

#include <cmath>

namespace parlour {

namespace {

GridShape shaped(int rows, int columns, QSizeF space, bool turned = false)
{
    const double pitch = std::min(space.width() / columns, space.height() / rows);
    return {rows, columns, std::floor(std::max(pitch, 0.0)), turned};
}

} // namespace

GridShape fitGrid(int rows, int columns, QSizeF space, double minimumPitch)
{
    if (rows < 1 || columns < 1)
        return {};

    const GridShape upright = shaped(rows, columns, space);
    const GridShape turned = shaped(columns, rows, space, true);
    GridShape best = turned.pitch > upright.pitch ? turned : upright;
    if (best.pitch >= minimumPitch)
        return best;

    const int cells = rows * columns;
    const auto rowsFor = [cells](int across) { return (cells + across - 1) / across; };
    for (int across = 1; across <= cells; ++across) {
        if (const GridShape poured = shaped(rowsFor(across), across, space);
            poured.pitch > best.pitch)
            best = poured;
    }
    if (best.pitch >= minimumPitch)
        return best;

    const int across = std::clamp(int(space.width() / minimumPitch), 1, cells);
    return {rowsFor(across), across, minimumPitch};
}

GridFit::GridFit(QObject *parent)
    : QObject(parent)
{
    connect(this, &GridFit::asked, this, [this] {
        m_shape = fitGrid(m_rows, m_columns, m_space, std::max(m_minimumPitch, 1.0));
        emit changed();
    });
}

} // namespace parlour
