// Plays the Quiz.
#pragma once

#include "ui/tour/tour.h"

namespace parlour {

/// The question of this quiz pack that is being asked.
QuizQuestion questionOnShow(Driver &driver, const QString &packId);
/// Gives the right answer, or else passes.
void answerQuestion(Driver &driver, const QuizQuestion &question, bool rightly = true);

} // namespace parlour
