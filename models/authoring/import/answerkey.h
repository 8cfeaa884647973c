// How a sheet says which of a question's answers are right.
#pragma once

#include "authoring/import/sheetrow.h"

namespace parlour {

struct KeyStyle
{
    /// The number of the first choice. Empty if the key repeats the choices' words.
    std::optional<int> countsFrom;
    bool allTruths = false;
    /// The choices are only the wrong ones.
    bool isApart = false;
};

/// It takes the whole column to tell.
KeyStyle keyStyleOf(const SheetLayout &layout, const SheetRows &rows);

/// What the row has for its right answers, as it is written.
QStringList keyOf(const SheetRow &row);

void readAnswers(const SheetRow &row, const KeyStyle &style, QuizQuestion &question);

} // namespace parlour
