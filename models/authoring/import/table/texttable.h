// Makes a table of text: CSV, cells from a spreadsheet, a typed list, or an export from Quizlet or
// Anki.
#pragma once

#include "authoring/import/report.h"
#include "authoring/import/table/table.h"

namespace parlour {

/// Sets `separator` if it is empty. In a spreadsheet's file every line is a row, whereas a typed
/// list may have bullets, headings and definitions that run on.
Expected<CellTable> tableFromText(QString text, bool fromSpreadsheet, QString &separator,
                                  const Spot &spot);

/// A list that was pasted into a sheet may have stayed in one column. Any other table is returned
/// as it is. Sets `separator` if it is empty and there is one column.
Expected<CellTable> splitSingleColumn(const CellTable &table, QString &separator, const Spot &spot);

} // namespace parlour
