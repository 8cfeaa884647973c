#include "authoring/import/quizsheet.h"

#include "games/rng.h"
#include "packs/tr.h"

#include <QLocale>
#include <QRegularExpression>

namespace parlour {

namespace {

std::optional<bool> truthIn(const QString &text)
{
    static const QStringList words{"true",   "false", "wahr", "falsch",    "richtig",
                                   "falsch", "vrai",  "faux", "verdadero", "falso"};
    const qsizetype found = words.indexOf(text.toLower());
    return found < 0 ? std::nullopt : std::optional(found % 2 == 0);
}

/// The answers in the columns with this role. One column may hold them all, and each may have its
/// letter before it.
QStringList answersIn(const SheetRow &row, Column column)
{
    static const QRegularExpression between(R"(\s*[;|]\s*|\s+(?=[B-F][.)]\s))");
    static const QRegularExpression list(R"(^\[\s*["'].*["']\s*\]$)");
    static const QRegularExpression item(R"re((?|"((?:[^"\\]|\\.)*+)"|'((?:[^'\\]|\\.)*+)'))re");
    QStringList answers = row.everyCell(column);
    if (answers.size() == 1 && answers.first().contains(list)) {
        for (const QRegularExpressionMatch &one : item.globalMatch(answers.takeFirst()))
            answers.append(one.captured(1).remove('\\'));
    } else if (answers.size() == 1
               && (column == Column::Choice || row.layout().headerOf(column).endsWith('s')))
        answers = answers.first().contains(between) ? answers.first().split(between)
                                                    : answers.first().split(", ");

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
    return right.isEmpty() && !row.layout().has(Column::Right) ? row.cells(Column::Match) : right;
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
    const QStringList several = keyOf(row).join(',').split(between);
    const QList<int> places = placesOf(several, Qt::CaseInsensitive);
    return places.size() == several.size() ? places : QList<int>();
}

/// "4" may be the fourth choice, or the choice "4". The whole column tells which. Returns the
/// number of the first choice, or nothing if the key repeats the choices' words.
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

/// How a sheet says which answers are right.
struct KeyStyle
{
    std::optional<int> countsFrom;
    bool allTruths = false;
    /// The choices are only the wrong ones.
    bool isApart = false;
};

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

/// Such as "fillintheblank".
QString typeOf(const SheetRow &row)
{
    return row.cell(Column::QuestionType).toLower().removeIf([](QChar letter) {
        return !letter.isLetter();
    });
}

bool isOfOtherKind(const SheetRow &row)
{
    static const QRegularExpression others(
        "poll|open|draw|essay|match|order|drag|slide|cloud|survey");
    return typeOf(row).contains(others);
}

void readAnswers(const SheetRow &row, const KeyStyle &style, QuizQuestion &question)
{
    static const QRegularExpression letter("^[A-Fa-f]$");
    static const QRegularExpression no("^[fFnN0]");
    const auto [countsFrom, allTruths, isApart] = style;
    if (allTruths && !keyOf(row).isEmpty()) {
        question.isTrue = !keyOf(row).join("").contains(no);
    } else if (typeOf(row).contains("blank")) {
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

void giveAnswers(QuizQuestion &question, const QStringList &right, const QStringList &wrong)
{
    QStringList choices = right + wrong;
    std::ranges::stable_partition(choices, std::not_fn(refersToOthers));
    QList<int> places = indexes(choices.size());
    places.removeIf([&](int place) { return !right.contains(choices[place]); });
    giveChoices(question, choices, places);
}

bool areTruths(const QStringList &answers)
{
    const QStringList letters = answers.filter(QRegularExpression("^[TWRVFtwrvf]$"));
    const QString all = letters.join("").toUpper();
    // T and F, or V and F: not the answers to "Which letter comes next?"
    if (letters.size() == answers.size())
        return all.contains('F') && QSet<QChar>(all.begin(), all.end()).size() == 2;
    return std::ranges::all_of(answers,
                               [](const QString &answer) { return truthIn(answer).has_value(); });
}

QString answerInWords(const QuizQuestion &question)
{
    if (question.isTrue)
        return *question.isTrue ? Tr::tr("True") : Tr::tr("False");
    if (question.number)
        return QLocale()
            .toString(*question.number, 'f', QLocale::FloatingPointShortest)
            .remove(QLocale().groupSeparator());
    return question.order.isEmpty() ? question.right.join(" · ") : question.order.join(" → ");
}

void noteOtherKind(const Spot &spot, const QString &question, const QString &kind)
{
    spot.skipped(Tr::tr("“%1” is a kind of question that Parlour does not have: %2.")
                     .arg(question.left(60), kind.left(60)));
}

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
