// Makes questions of the rows of a sheet.
#pragma once

#include "authoring/import/sheetrow.h"

namespace parlour {

void readQuestions(SheetRows &rows, Pack &pack);

/// Gives the question these choices. True and False become that kind, and a choice such as "all of
/// the above" stops them from being shuffled.
void giveChoices(QuizQuestion &question, const QStringList &choices, const QList<int> &right);

} // namespace parlour
