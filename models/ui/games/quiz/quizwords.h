// The parts of a Quiz question that the rules give as codes, in words.
#pragma once

#include "games/quiz/view.h"

namespace parlour::quiz {

/// Such as "What is this?". Empty if the question speaks for itself.
QString promptFor(const QuestionView &question);
/// How it is answered, where that is not plain.
QString instructionFor(const QuestionView &question);
QString choiceText(const QuestionView &question, int place);

} // namespace parlour::quiz
