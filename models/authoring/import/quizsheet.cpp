#include "authoring/import/quizsheet.h"

#include "authoring/import/answerkey.h"
#include "authoring/import/questions.h"
#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

namespace {

bool isOfOtherKind(const SheetRow &row)
{
    static const QRegularExpression others(
        "poll|open|draw|essay|match|order|drag|slide|cloud|survey",
        QRegularExpression::CaseInsensitiveOption);
    return row.cell(Column::QuestionType).contains(others);
}

void readSeconds(const SheetRow &row, QuizQuestion &question)
{
    const QString text = row.cell(Column::Seconds);
    static const QRegularExpression form(R"(^(?:(\d+):(?=\d\d$))?([\d.]+(?:E\+\d+)?)\s*(MIN)?)");
    const QRegularExpressionMatch found =
        form.match(text.normalized(QString::NormalizationForm_KC).toUpper());
    const double seconds = found.captured(1).toDouble() * 60
                         + found.captured(2).toDouble() * (found.hasCaptured(3) ? 60 : 1);
    if (seconds >= QuizQuestion::fewestSeconds && seconds <= QuizQuestion::mostSeconds)
        question.seconds = int(seconds);
    else if (!text.isEmpty())
        row.spot().skipped(Tr::tr("The time “%1” is not 5 to 300 seconds.").arg(text.left(60)));
}

} // namespace

Expected<Done> readQuestions(const SheetLayout &layout, SheetRows &rows, Pack &pack)
{
    if (!layout.has(Column::Name) && !layout.has(Column::Image) && !layout.has(Column::Sound))
        return Error{Tr::tr("No column holds the questions.")};
    if (!layout.has(Column::Right) && !layout.has(Column::Match))
        return Error{
            Tr::tr("These look like questions, but no column says which answer is right.")};

    const KeyStyle style = keyStyleOf(layout, rows);
    for (SheetRow &row : rows) {
        if (isOfOtherKind(row))
            noteOtherKind(row.spot(), row.cell(Column::Name), row.cell(Column::QuestionType));
        if (isOfOtherKind(row) || row.overflows())
            continue;
        QuizQuestion question{
            .text = row.cell(Column::Name),
            .image = row.file(Column::Image, MediaKind::Picture),
            .sound = row.file(Column::Sound, MediaKind::Sound),
            .explanation = (row.cells(Column::Explanation) + row.cells(Column::Fact)).join(' ')};
        readAnswers(row, style, question);

        // Templates number their rows in advance.
        if ((question.text + question.image + question.sound).isEmpty()) {
            if (!(question.choices() + keyOf(row)).isEmpty())
                row.spot().skipped(Tr::tr("This row has no question."));
        } else if (question.right.isEmpty() && !question.isTrue) {
            row.spot().skipped(
                keyOf(row).isEmpty()
                    ? Tr::tr("This question has no right answer.")
                    : Tr::tr("The right answer “%1” is none of this question’s choices.")
                          .arg(keyOf(row).join(", ").left(60)));
        } else {
            readSeconds(row, question);
            pack.questions.append(question);
        }
    }
    return Done();
}

} // namespace parlour
