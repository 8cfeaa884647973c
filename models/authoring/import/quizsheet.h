// Makes questions of the rows of a sheet.
#pragma once

#include "authoring/import/sheetrow.h"

namespace parlour {

Expected<Done> readQuestions(const SheetLayout &layout, SheetRows &rows, Pack &pack);

} // namespace parlour
