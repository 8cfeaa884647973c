// Rows and columns, which every list becomes before its columns are given their roles.
#pragma once

#include "authoring/import/choices.h"

namespace parlour {

struct TableRow
{
    /// Where it starts, from 1.
    int line = 0;
    /// Trimmed, and with no empty ones at the end.
    QStringList cells;
    /// How many its line had, with those. 0 in a workbook, whose rows have no end.
    qsizetype width = 0;

    qsizetype filled() const { return cells.size() - cells.count(QString()); }
};

class CellTable
{
public:
    /// Twice what a pack can hold, as templates have rows that are only numbered.
    static constexpr int mostRows = 10000;
    static constexpr int mostColumns = 200;
    /// As in Excel.
    static constexpr int longestCell = 32767;

    /// An empty row is left out. Past a limit it is an error.
    Expected<Done> add(int line, QStringList cells);

    QList<TableRow> rows;
    /// Set by a source that names its columns apart from its rows, or says that it does not.
    std::optional<QStringList> headers;
    /// Of columns whose purpose the source gives.
    QMap<int, Role> roles;

private:
    qsizetype m_letters = 0;
};

Error tooManyColumns(int line);
Error tooLong(int line);

} // namespace parlour
