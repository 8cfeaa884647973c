// A finished match's results as the rows of a spreadsheet.
#pragma once

#include "tables/matchreport.h"

namespace parlour {

/// A row for each player. With questions there are three tables: the points by round, the
/// questions with the hardest first, and every answer.
QList<QVariantList> resultSheet(const MatchReport &report);

/// For its file, such as "chin-race-2030-01-31".
QString sheetName(const KeptResult &kept);

} // namespace parlour
