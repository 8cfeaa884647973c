// What every reader of questions does alike.
#pragma once

#include "authoring/import/report.h"
#include "packs/quiz.h"

namespace parlour {

/// Gives the question these choices. True and False become that kind, and a choice such as "all of
/// the above" stops them from being shuffled.
void giveChoices(QuizQuestion &question, const QStringList &choices, const QList<int> &right);
/// The same from right and wrong ones that come in no order.
void giveAnswers(QuizQuestion &question, const QStringList &right, const QStringList &wrong);

/// Whether a column says only true and false, in words or by their first letters.
bool areTruths(const QStringList &answers);

QString answerInWords(const QuizQuestion &question);

/// That a question is of a kind that Parlour lacks.
void noteOtherKind(const Spot &spot, const QString &question, const QString &kind);

} // namespace parlour
