#include "authoring/import/answerkey.h"

#include "authoring/import/questions.h"
#include "games/rng.h"
#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

namespace {

/// A longer cell is no list of answers.
constexpr qsizetype longestList = 1000;

/// The answers in the columns with this role. One column may hold them all, and each may have its
/// letter before it.
QStringList answersIn(const SheetRow &row, Column column)
{
    static const QRegularExpression between(R"(\s*[;|]\s*|\s+(?=[B-F][.)]\s))");
    static const QRegularExpression list(R"(^\[\s*["'].*["']\s*\]$)");
    static const QRegularExpression item(R"re((?|"((?:[^"\\]|\\.)*+)"|'((?:[^'\\]|\\.)*+)'))re");
    QStringList answers = row.everyCell(column);
    const bool inOneCell = answers.size() == 1 && answers.first().size() <= longestList;
    if (inOneCell && answers.first().contains(list)) {
        for (const QRegularExpressionMatch &one : item.globalMatch(answers.takeFirst()))
            answers.append(one.captured(1).remove('\\'));
    } else if (inOneCell
               && (column == Column::Choice || row.layout().headerOf(column).endsWith('s'))) {
        const QString cell = answers.first();
        answers = cell.contains(between) ? cell.split(between) : cell.split(", ");
    }

    QStringList bare;
    for (const QString &answer : std::as_const(answers)) {
        const QString letter = QChar(char16_t('A' + bare.size()));
        if (!answer.isEmpty()
            && !QStringList{letter + ") ", letter + ". "}.contains(answer.left(3).toUpper()))
            return answers;
        bare.append(answer.mid(3));
    }
    return answers.size() > 1 ? bare : answers;
}

/// The numbers in a key such as "2", "1,4", "B" or "Option 3". Empty if it has anything else.
QList<int> numbersIn(const SheetRow &row)
{
    static const QRegularExpression between(R"([\s,;&+/()_]+)");
    static const QRegularExpression lettered(R"(^[A-F][.)] \S)");
    static const QRegularExpression words(
        R"(\b(ANSWER|OPTION|CHOICE|ANTWORT|RÉPONSE|RESPUESTA|OPCIÓN|CHOIX|PROPOSITION|AND|UND|ET))");
    // Where the comma is the decimal sign, a spreadsheet makes 1.4 of "1,4".
    static const QRegularExpression point(R"(\.(?=[1-9]|$))");
    const QString key = keyOf(row).join(',').normalized(QString::NormalizationForm_KC).toUpper();
    if (bool read = false; key.toDouble(&read) == key.left(1).toInt() && read)
        return {key.left(1).toInt()};
    if (key.contains(lettered))
        return {key[0].unicode() - 'A' + 1};

    QList<int> numbers;
    for (const QString &part :
         QString(key).remove(words).replace(point, ",").split(between, Qt::SkipEmptyParts)) {
        bool read = part.size() == 1 && part[0].isLetter();
        numbers.append(read ? part[0].unicode() - 'A' + 1 : part.toInt(&read));
        if (!read)
            return {};
    }
    return numbers;
}

/// The choices that the key counts to, from `first`. Empty unless all of them are there.
QList<int> countedBy(const SheetRow &row, int first)
{
    const QStringList choices = answersIn(row, Column::Choice);
    QList<int> places;
    for (const int number : numbersIn(row)) {
        if (number < first || choices.value(number - first).isEmpty())
            return {};
        places.append(number - first);
    }
    return places;
}

QList<int> namedBy(const SheetRow &row)
{
    static const QRegularExpression between(R"(\s*[,;|]\s*)");
    const QStringList choices = answersIn(row, Column::Choice);
    const auto placesOf = [&](const QStringList &key, Qt::CaseSensitivity sensitivity) {
        QList<int> places = indexes(choices.size());
        places.removeIf([&](int place) {
            return choices[place].isEmpty() || !key.contains(choices[place], sensitivity);
        });
        return places;
    };
    // Capitals may be the very thing that is asked.
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        if (QList<int> places = placesOf(keyOf(row), sensitivity); !places.isEmpty())
            return places;
    }
    const QStringList several = keyOf(row).join(',').left(longestList).split(between);
    const QList<int> places = placesOf(several, Qt::CaseInsensitive);
    return places.size() == several.size() ? places : QList<int>();
}

/// "4" may be the fourth choice, or the choice "4".
std::optional<int> keyCountsFrom(const SheetRows &rows)
{
    static const QRegularExpression zero(R"(^\D+0$)");
    const auto fits = [&](int first) {
        return std::ranges::count_if(
            rows, [=](const SheetRow &row) { return !countedBy(row, first).isEmpty(); });
    };
    const bool headedFromZero =
        !rows.empty() && rows.front().layout().headerOf(Column::Choice).contains(zero);
    const int first = headedFromZero || fits(0) > fits(1) ? 0 : 1;
    const qsizetype lead = fits(first) - std::ranges::count_if(rows, [](const SheetRow &row) {
                               return !namedBy(row).isEmpty();
                           });
    const auto ambiguous = std::ranges::find_if(rows, [=](const SheetRow &row) {
        return !countedBy(row, first).isEmpty() && !namedBy(row).isEmpty()
            && countedBy(row, first) != namedBy(row);
    });
    // Under A, B and C, a number is more likely the answer itself.
    if (lead == 0 && ambiguous != rows.end()
        && ambiguous->layout().headerOf(Column::Choice).endsWith('A')) {
        ambiguous->spot().guessed(
            Tr::tr("The right answer was taken for a choice’s own words, not its number."));
        return std::nullopt;
    }
    if (lead == 0 && ambiguous != rows.end())
        ambiguous->spot().guessed(Tr::tr("The right answer was taken for the number of a choice. "
                                         "To be sure, write it as a letter: A, B, C or D."));
    if (lead >= 0 && first == 0 && !headedFromZero)
        rows.front().spot().guessed(
            Tr::tr("The choices were counted from 0, as some right answers are 0."));
    return lead >= 0 ? std::optional(first) : std::nullopt;
}

} // namespace

QStringList keyOf(const SheetRow &row)
{
    const QStringList right = row.cells(Column::Right);
    return right.isEmpty() && !row.layout().has(Column::Right) ? row.cells(Column::Match) : right;
}

KeyStyle keyStyleOf(const SheetLayout &layout, const SheetRows &rows)
{
    QStringList keys;
    for (const SheetRow &row : rows)
        keys += keyOf(row);
    static const QRegularExpression yesOrNo("^([01yn]|yes|no)$",
                                            QRegularExpression::CaseInsensitiveOption);
    const bool saysYesOrNo = layout.headerOf(Column::Right).contains("true", Qt::CaseInsensitive)
                          && keys.filter(yesOrNo).size() == keys.size();
    const auto fitsNone = [](const SheetRow &row) {
        return namedBy(row).isEmpty() && countedBy(row, 1).isEmpty();
    };
    return {keyCountsFrom(rows),
            !layout.has(Column::Choice) && !layout.has(Column::Wrong)
                && (areTruths(keys) || saysYesOrNo),
            layout.headers.isEmpty() && std::ranges::all_of(rows, fitsNone)};
}

void readAnswers(const SheetRow &row, const KeyStyle &style, QuizQuestion &question)
{
    static const QRegularExpression letter("^[A-Fa-f]$");
    static const QRegularExpression no("^[fFnN0]");
    const auto [countsFrom, allTruths, isApart] = style;
    if (allTruths && !keyOf(row).isEmpty()) {
        question.isTrue = !keyOf(row).join("").contains(no);
    } else if (row.cell(Column::QuestionType).contains("blank", Qt::CaseInsensitive)) {
        question.right =
            row.cells(Column::Choice).isEmpty() ? keyOf(row) : row.cells(Column::Choice);
    } else if (row.cells(Column::Choice).isEmpty() || isApart) {
        giveAnswers(question, keyOf(row),
                    row.cells(Column::Choice) + answersIn(row, Column::Wrong));
    } else {
        // One key in words among numbers can mean only one thing, and so can a letter among words.
        const bool counts = countsFrom || keyOf(row).join("").contains(letter);
        const QList<int> counted = counts ? countedBy(row, countsFrom.value_or(1)) : QList<int>();
        const QList<int> named = namedBy(row);
        giveChoices(question, answersIn(row, Column::Choice),
                    named.isEmpty() || (countsFrom && !counted.isEmpty()) ? counted : named);
    }
}

} // namespace parlour
