#include "ui/games/quiz/quizwords.h"

#include "packs/tr.h"

namespace parlour::quiz {

QString promptFor(const QuestionView &question)
{
    switch (question.prompt) {
    case Prompt::None:
        break;
    case Prompt::What:
        return Tr::tr("What is this?");
    case Prompt::Who:
        return Tr::tr("Who is it?");
    case Prompt::Match:
        return Tr::tr("What goes with this?");
    case Prompt::Picture:
        return Tr::tr("Which picture is it?");
    }
    return {};
}

QString instructionFor(const QuestionView &question)
{
    if (question.kind == QuestionKind::Several)
        return Tr::tr("Choose all that are right.");
    if (question.kind == QuestionKind::Order)
        return Tr::tr("Tap them in the right order.");
    return question.nearestWins ? Tr::tr("The nearest number wins.") : QString();
}

QString choiceText(const QuestionView &question, int place)
{
    if (question.kind == QuestionKind::TrueFalse)
        return place == 0 ? Tr::tr("True") : Tr::tr("False");
    return question.pictures.isEmpty() ? question.choices.value(place)
                                       : Tr::tr("Picture %1").arg(place + 1);
}

} // namespace parlour::quiz
