#include "authoring/import/quizsheet.h"

#include "games/rng.h"
#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

namespace {

std::optional<bool> truthIn(const QString &text)
{
    static const QStringList words{"true", "false", "wahr",      "falsch",
                                   "vrai", "faux",  "verdadero", "falso"};
    const qsizetype found = words.indexOf(text.toLower());
    return found < 0 ? std::nullopt : std::optional(found % 2 == 0);
}

bool refersToOthers(const QString &choice)
{
    static const QRegularExpression above(
        R"(\b(above|of these|of them|obigen|genannten|ci-dessus|ces réponses|anteriores)\b|^(both )?[a-f] (and|und|et|y|&) [a-f]$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return choice.contains(above);
}

QStringList keyOf(const SheetRow &row)
{
    const QStringList right = row.cells(Column::Right);
    return right.isEmpty() && !row.layout().columns.contains(Column::Right)
             ? row.cells(Column::Match)
             : right;
}

/// The choices that a key such as "2", "1,4" or "B" counts to. Empty unless all of them are there.
QList<int> countedBy(const SheetRow &row)
{
    static const QRegularExpression between(R"([\s,;&+]+)");
    const QStringList choices = row.everyCell(Column::Choice);
    QList<int> places;
    const QString key = keyOf(row).join(',').normalized(QString::NormalizationForm_KC).toUpper();
    for (const QString &part : key.split(between, Qt::SkipEmptyParts)) {
        const double number =
            part.size() == 1 && part[0].isLetter() ? part[0].unicode() - 'A' + 1 : part.toDouble();
        if (number < 1 || number > double(choices.size()) || number != int(number)
            || choices[int(number) - 1].isEmpty())
            return {};
        places.append(int(number) - 1);
    }
    return places;
}

QList<int> namedBy(const SheetRow &row)
{
    const QStringList choices = row.everyCell(Column::Choice);
    const QStringList key = keyOf(row);
    QList<int> places = indexes(choices.size());
    places.removeIf([&](int place) { return !key.contains(choices[place], Qt::CaseInsensitive); });
    return places;
}

/// "4" may be the fourth choice, or the choice "4". The whole column tells which.
bool keyCounts(const SheetRows &rows)
{
    int lead = 0;
    const SheetRow *ambiguous = nullptr;
    for (const SheetRow &row : rows) {
        const QList<int> counted = countedBy(row);
        const QList<int> named = namedBy(row);
        lead += int(!counted.isEmpty()) - int(!named.isEmpty());
        if (!ambiguous && !counted.isEmpty() && !named.isEmpty() && counted != named)
            ambiguous = &row;
    }
    if (lead == 0 && ambiguous)
        ambiguous->spot().guessed(Tr::tr("The right answer was taken for the number of a choice. "
                                         "To be sure, write it as a letter: A, B, C or D."));
    return lead >= 0;
}

void readAnswers(const SheetRow &row, bool counted, QuizQuestion &question)
{
    QStringList choices = row.everyCell(Column::Choice);
    if (!row.cells(Column::Choice).isEmpty()) {
        const QList<int> right = counted ? countedBy(row) : namedBy(row);
        // One key in words among numbers can mean only one thing.
        giveChoices(question, choices, right.isEmpty() && counted ? namedBy(row) : right);
        return;
    }

    const QStringList right = keyOf(row);
    choices = right + row.cells(Column::Wrong);
    std::ranges::stable_partition(choices, std::not_fn(refersToOthers));
    QList<int> places = indexes(choices.size());
    places.removeIf([&](int place) { return !right.contains(choices[place]); });
    giveChoices(question, choices, places);
}

void readSeconds(const SheetRow &row, QuizQuestion &question)
{
    const QString text = row.cell(Column::Seconds);
    const double seconds = text.section(QRegularExpression("[^0-9.]"), 0, 0).toDouble();
    if (seconds >= QuizQuestion::fewestSeconds && seconds <= QuizQuestion::mostSeconds)
        question.seconds = int(seconds);
    else if (!text.isEmpty())
        row.spot().skipped(Tr::tr("The time “%1” is not 5 to 300 seconds.").arg(text.left(60)));
}

} // namespace

void giveChoices(QuizQuestion &question, const QStringList &choices, const QList<int> &right)
{
    question.setChoices(choices, right, std::ranges::any_of(choices, refersToOthers));
    const std::optional<bool> truth =
        question.right.size() == 1 ? truthIn(question.right.first()) : std::nullopt;
    const bool opposed =
        truth && question.wrong.size() == 1 && truthIn(question.wrong.first()) == !*truth;
    if (truth && (question.wrong.isEmpty() || opposed)) {
        question.setChoices({}, {}, false);
        question.isTrue = truth;
    }
}

void readQuestions(SheetRows &rows, Pack &pack)
{
    const bool counted = keyCounts(rows);
    for (SheetRow &row : rows) {
        QuizQuestion question{
            .text = row.cell(Column::Name),
            .image = row.file(Column::Image, MediaKind::Picture),
            .sound = row.file(Column::Sound, MediaKind::Sound),
            .explanation = (row.cells(Column::Explanation) + row.cells(Column::Fact)).join(' ')};
        readAnswers(row, counted, question);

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
}

} // namespace parlour
