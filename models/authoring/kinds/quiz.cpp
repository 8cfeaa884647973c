// Checking and importing a quiz.
#include "authoring/import/questions.h"
#include "authoring/import/quizsheet.h"
#include "authoring/kinds/kindtools.h"
#include "games/typed/terms.h"
#include "packs/tr.h"

namespace parlour {

namespace {

// What a phone shows without scrolling, and a room can read from the back.
constexpr int longestQuestionText = 240;
constexpr int longestChoiceText = 90;
constexpr int longestExplanation = 300;

void checkLength(const QString &text, int longest, const QString &place, Findings &findings)
{
    if (text.size() > longest)
        findings.warning(
            place, Tr::tr("This will not fit on a phone. Keep it to %1 letters.").arg(longest));
}

void checkChoices(const QStringList &choices, const QString &place, Findings &findings)
{
    if (choices.size() > QuizQuestion::mostChoices)
        findings.error(
            place, Tr::tr("A question can have up to %1 choices.").arg(QuizQuestion::mostChoices));
    QSet<QString> seen;
    for (const QString &choice : choices) {
        // Capitals may be the very thing that is asked.
        const QString plain = choice.simplified().normalized(QString::NormalizationForm_C);
        if (plain.isEmpty())
            findings.error(place, Tr::tr("Players see this, so it must not be empty."));
        else if (seen.contains(plain))
            findings.error(place, Tr::tr("Two choices are the same: “%1”.").arg(plain.left(60)));
        seen.insert(plain);
        checkLength(choice, longestChoiceText, place, findings);
    }
}

void checkAnswers(const QuizQuestion &question, const QString &place, Findings &findings)
{
    const QString noAnswer = Tr::tr("This question has no right answer.");
    const bool isNumber = question.number || question.tolerance || question.nearest;
    if (int(question.isTrue.has_value()) + int(isNumber) + int(!question.order.isEmpty())
            + int(!question.choices().isEmpty())
        > 1)
        findings.error(place, Tr::tr("This question has answers of two kinds."));

    switch (question.kind()) {
    case QuestionKind::TrueFalse:
        break;
    case QuestionKind::Number:
        if (!question.number)
            findings.error(place + ".number", noAnswer);
        if (question.tolerance.value_or(0) < 0)
            findings.error(place + ".tolerance", Tr::tr("This cannot be less than 0."));
        break;
    case QuestionKind::Order:
        if (question.order.size() < 2)
            findings.error(place + ".order", Tr::tr("It takes at least two to make an order."));
        checkChoices(question.order, place + ".order", findings);
        break;
    default:
        if (question.right.isEmpty())
            findings.error(place + ".right", noAnswer);
        if (!question.wrong.isEmpty())
            checkChoices(question.choices(), place + ".right", findings);
        else if (std::ranges::any_of(question.right, [](const QString &text) {
                     return typed::termsOf(text).isEmpty();
                 }))
            findings.error(place + ".right",
                           Tr::tr("An answer to type must have letters or digits in it."));
        if (!question.hasSoundPlaces())
            findings.error(place + ".rightAt",
                           Tr::tr("Give one place for each right answer, counted from 1."));
    }
}

void checkQuestion(const QuizQuestion &question, const QString &place, Findings &findings)
{
    if (question.text.trimmed().isEmpty() && question.image.isEmpty() && question.sound.isEmpty())
        findings.error(place + ".text", Tr::tr("Players see this, so it must not be empty."));
    checkLength(question.text, longestQuestionText, place + ".text", findings);
    checkLength(question.explanation, longestExplanation, place + ".explanation", findings);
    if (question.seconds
        && *question.seconds
               != std::clamp(*question.seconds, QuizQuestion::fewestSeconds,
                             QuizQuestion::mostSeconds))
        findings.error(place + ".seconds", Tr::tr("A question can have 5 to 300 seconds."));
    checkAnswers(question, place, findings);
}

void checkQuiz(const Pack &pack, const ExplorerLimits &, const CarryOn &, CheckReport &report)
{
    for (qsizetype number = 0; number < pack.questions.size(); ++number)
        checkQuestion(pack.questions[number], placeIn("questions", number), report.findings);
}

bool isOfQuestions(const SheetLayout &layout)
{
    return layout.has(Column::Right) || layout.has(Column::Wrong) || layout.has(Column::Choice);
}

std::pair<QString, QString> sampleQuestion(const Pack &pack, qsizetype item)
{
    return {pack.questions[item].text, answerInWords(pack.questions[item])};
}

void addQuestion(Gathering &gathering, const QString &name, const QString &key)
{
    gathering.pack.questions.append(
        {.text = Tr::tr("What is this?"), .image = key, .right = {name}});
}

void dropLostQuestions(Gathering &gathering, const std::function<bool(const QString &)> &isLost)
{
    gathering.pack.questions.removeIf([&](const QuizQuestion &question) {
        return gathering.essential.contains(question.image) && isLost(question.image);
    });
}

} // namespace

KindTools quizTools()
{
    return {.check = checkQuiz,
            .columns = {Column::Name, Column::Right, Column::Wrong, Column::Choice, Column::Match,
                        Column::Image, Column::Sound, Column::Seconds, Column::Explanation,
                        Column::Fact, Column::QuestionType},
            .suits = isOfQuestions,
            .whyItSuits = QT_TRANSLATE_NOOP(
                "parlour", "It has columns for right or wrong answers, so it was read as a quiz."),
            .readRows = readQuestions,
            .sampleOf = sampleQuestion,
            .addPicture = addQuestion,
            .dropLost = dropLostQuestions};
}

} // namespace parlour
