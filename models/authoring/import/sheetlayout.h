// Works out how a sheet is laid out: its delimiter, its header row, and what each column holds.
#pragma once

#include "authoring/import/csv.h"
#include "authoring/import/report.h"

namespace parlour {

enum class Column {
    Unknown,
    Name,
    Image,
    Match,
    MatchImage,
    Sound,
    Fact,
    Credit,
    Aliases,
    Hint,
    Difficulty,
    Chin,
    Choice,
    Right,
    Wrong,
    Seconds,
    Explanation
};

struct SheetLayout
{
    QList<Column> columns;
    /// As written. Empty if there is no header row.
    QStringList headers;
    /// Those below the header.
    QList<CsvRow> rows;
    /// The columns from left to right, but hints and choices by their numbers or letters.
    QList<qsizetype> order;

    /// The row's cells of this kind, with the empty ones, so that each keeps its place.
    QStringList everyCell(const CsvRow &row, Column column) const;
    QStringList cells(const CsvRow &row, Column column) const;
};

Expected<SheetLayout> layOutSheet(const QString &text, const Spot &spot);

} // namespace parlour
