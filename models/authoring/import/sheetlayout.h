// A table whose header has been found, and whose columns have their roles.
#pragma once

#include "authoring/import/report.h"
#include "authoring/import/table/table.h"

namespace parlour {

struct SheetLayout
{
    QList<Role> roles;
    /// As written. Empty if there is no header.
    QStringList headers;
    /// 0 if no row is the header.
    int headerLine = 0;
    /// How many cells its line has, if that says how many a row should have.
    qsizetype headerWidth = 0;
    /// Those that hold cards, faces or questions.
    QList<TableRow> rows;
    /// The columns from left to right, but hints and choices by their numbers or letters.
    QList<qsizetype> order;

    /// Translations are not counted.
    qsizetype count(Column column) const { return roles.count(Role{column}); }
    bool has(Column column) const { return count(column) > 0; }

    /// The row's cells with this role, and the empty ones too, so that each keeps its place.
    QStringList everyCell(const TableRow &row, const Role &role) const;
    /// Its header, or else its number.
    QString nameOf(qsizetype column) const;
    /// Of the first column with this role.
    QString headerOf(Column column) const { return headers.value(roles.indexOf(Role{column})); }
};

/// Parts the header from the rows, and leaves out titles, help and totals. It gives no roles.
Expected<SheetLayout> layOutRows(const CellTable &table, std::optional<int> headerLine,
                                 const Spot &spot);

} // namespace parlour
