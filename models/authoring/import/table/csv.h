// Splits delimited text into rows, as spreadsheets write it.
#pragma once

#include "authoring/import/table/table.h"

namespace parlour {

struct CsvDialect
{
    QChar delimiter = ',';
    /// Otherwise a quotation mark is a letter like any other.
    bool quotes = true;
    /// If not 0, this cell of a row takes the rest of its line, delimiters and all.
    int lastCell = 0;
};

/// A quote that never closes is an error.
Expected<CellTable> splitCsv(QStringView text, const CsvDialect &dialect);

} // namespace parlour
