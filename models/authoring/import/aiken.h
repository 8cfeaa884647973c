// Questions with lettered choices: Moodle's Aiken format, and the like as teachers type it.
#pragma once

#include "authoring/import/report.h"
#include "packs/quiz.h"

namespace parlour {

bool isAiken(const QString &text);
QList<QuizQuestion> readAiken(const QString &text, const Spot &spot);

} // namespace parlour
