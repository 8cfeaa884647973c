// Reads questions in the two plain-text formats that teachers pass around: Aiken and GIFT.
#pragma once

#include "authoring/import/report.h"
#include "packs/quiz.h"

namespace parlour {

/// Empty if the text is in neither.
std::optional<Expected<QList<QuizQuestion>>> readQuizText(const QString &text, const Spot &spot);

} // namespace parlour
