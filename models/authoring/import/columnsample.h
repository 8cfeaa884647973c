// What a table's columns hold, going by its first rows.
#pragma once

#include "authoring/import/table/table.h"

#include <functional>

namespace parlour {

class ColumnSample
{
public:
    explicit ColumnSample(const QList<TableRow> &rows);

    /// Without the empty ones.
    QStringList cellsOf(int column) const { return m_cells.value(column); }
    bool mostly(int column, const std::function<bool(const QString &)> &test) const;

    /// 1, 2, 3 … or ids with a few gaps.
    bool numbersTheRows(int column) const;
    /// Whether each of its cells repeats one of the choices, or counts to one.
    bool isKeyTo(int column, const QList<int> &choices) const;
    /// It says something about another column: a unit, a part of speech, a reading, the same word
    /// again. Or it is mostly empty.
    bool annotates(int column) const;

private:
    QList<TableRow> m_rows;
    QList<QStringList> m_cells;
};

} // namespace parlour
