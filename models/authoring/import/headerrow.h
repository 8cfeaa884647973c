// Tells a table's header by the whole row, and by the rows below it.
#pragma once

#include "authoring/import/table/table.h"

namespace parlour {

struct FoundHeader
{
    /// Among the rows, or -1 if none is a header.
    qsizetype index = -1;
    /// How many different things its cells are known to mean.
    qsizetype known = 0;
};

FoundHeader findHeader(const QList<TableRow> &rows);

/// Whether the cell is a number, however it is written.
bool isNumeric(const QString &cell);

} // namespace parlour
