// Reads the JSON of the Open Trivia Database.
#pragma once

#include "authoring/import/report.h"
#include "packs/quiz.h"

namespace parlour {

bool isTrivia(const QString &text);
Expected<QList<QuizQuestion>> readTrivia(const QString &text, const Spot &spot);

} // namespace parlour
