#include "authoring/import/table/typedlist.h"

#include "authoring/import/table/separators.h"
#include "packs/tr.h"

#include <QSet>

namespace parlour {

namespace {

constexpr qsizetype lettersLookedAt = 20000;

/// Quizlet can put a semicolon between rows, and a spelling list may be all on one line.
QString withRowsOnLines(QString text)
{
    const QString line = text.trimmed();
    if (line.contains('\n'))
        return text;
    const qsizetype rows = line.count(';');
    if (rows > 1)
        return text.replace(';', '\n');
    return line.count(", ") > 2 && !line.contains('\t') ? text.replace(", ", "\n") : text;
}

/// Whether most lines have such a mark. Its first group, if any, must count up: 1. Mai and
/// 3. Oktober are dates. Nor may it be all that tells lines apart, as in 1. Person and 2. Person.
bool marksLines(const QRegularExpression &mark, const QString &sample)
{
    static const QRegularExpression line(R"(^\h*\S)", QRegularExpression::MultilineOption);
    static const QRegularExpression word(R"(^.[^\t\n=–-]*)");
    qsizetype marks = 0;
    qsizetype inTurn = 0;
    int last = 0;
    QSet<QString> words;
    for (const QRegularExpressionMatch &match : mark.globalMatch(sample)) {
        const QString count = match.captured(1).toLower();
        const int number =
            count.size() == 1 && count[0].isLetter() ? count[0].unicode() - 'a' + 1 : count.toInt();
        inTurn += count.isEmpty() || number == last + 1 || number == 1 || marks == 0 ? 1 : 0;
        last = number;
        words.insert(word.match(sample.mid(match.capturedEnd(), 40)).captured());
        ++marks;
    }
    return marks * 5 >= sample.count(line) * 2 && inTurn * 10 >= marks * 8 && marks > 1
        && words.size() * 2 > marks;
}

/// By a separator that cannot be punctuation. Empty if it has none.
QStringList sidesOf(const QString &line)
{
    for (const char *name : {"tab", "arrow", "equals", "dash", "colon"}) {
        if (const QRegularExpressionMatch found =
                separatorCalled(QLatin1String(name)).plain.match(line, 1);
            found.hasMatch())
            return {line.first(found.capturedStart()).trimmed(),
                    line.sliced(found.capturedEnd()).trimmed()};
    }
    return {};
}

} // namespace

TypedList tidyTypedList(const QString &text)
{
    constexpr auto eachLine = QRegularExpression::MultilineOption;
    static const QRegularExpression bold(R"(\*\*([^*\n]+)\*\*)");
    static const QRegularExpression rule(R"(^[-=_|:+ ]{3,}+$)", eachLine);
    static const QRegularExpression chat(R"(^\[\d[\d/., :APM]{8,26}\] [^:\n]{1,40}: )", eachLine);
    // Word's bullets are an o, and characters of a symbol font.
    static const QList<QRegularExpression> marks{
        QRegularExpression(R"(^\h*(?:[-–*•◦▪·➢✓\x{f000}-\x{f0ff}]\h+|o\t)(?=\S))", eachLine),
        QRegularExpression(
            R"(^\h*\(?(\d{1,4})(?:[.)]\h++|[.)](?=\p{L})|-\h?+(?=\D.*(?:: | [-–=] |\t)))(?=\S))",
            eachLine),
        QRegularExpression(R"(^\h*\(?([a-z](?=[.)])|[A-Z](?=\)))[.)]\h+(?=\S))", eachLine)};

    TypedList list{withRowsOnLines(text).replace(bold, "\\1").remove(rule).remove(chat)};
    for (const QRegularExpression &mark : marks) {
        if (marksLines(mark, list.text.left(lettersLookedAt))) {
            list.text.remove(mark);
            list.marked = true;
        }
    }
    return list;
}

void pairUpLines(CellTable &table)
{
    static const QRegularExpression label(
        R"(^((Q|Question|Frage|F|Pregunta|P|Term|Word|Front) ?\d* ?[:.]|\d{1,4}[.)])\s+)");
    QList<TableRow> pairs;
    int last = -1;
    for (const TableRow &row : std::as_const(table.rows)) {
        QString text = row.cells.first();
        const bool answers =
            (row.line == last + 1 && !text.contains(label)) || text.contains(answerLabel());
        if (answers && !pairs.isEmpty() && pairs.last().cells.size() == 1)
            pairs.last().cells.append(text.remove(answerLabel()));
        else
            pairs.append({row.line, {text.remove(label)}, 2});
        last = row.line;
    }
    table.rows = pairs;
}

void closeUpTabs(CellTable &table)
{
    const auto isPair = [](const TableRow &row) { return row.filled() <= 2; };
    const auto hasGap = [](const TableRow &row) {
        return row.filled() == 2 && row.cells.size() > 2;
    };
    const auto isEven = [&](const TableRow &row) { return row.width == table.rows.last().width; };
    if (!std::ranges::all_of(table.rows, isPair) || std::ranges::all_of(table.rows, isEven))
        return;
    for (TableRow &row : table.rows) {
        if (hasGap(row)) {
            row.cells.removeAll(QString());
            row.width = 2;
        }
    }
}

void joinLooseLines(CellTable &table, bool mayRunOn, const Spot &spot)
{
    const auto count = [&](qsizetype width) {
        return std::ranges::count(table.rows, width, [](const TableRow &row) {
            return std::min<qsizetype>(row.width, 3);
        });
    };
    if (count(2) <= count(3))
        return;

    QList<TableRow> rows;
    int last = -1;
    for (const TableRow &row : std::as_const(table.rows)) {
        const QString &text = row.cells.first();
        const bool follows = row.line == last + 1 && rows.last().cells.size() == 2;
        const QStringList sides =
            row.width > 1 || (mayRunOn && follows) ? QStringList() : sidesOf(text);
        if (sides.size() == 2 && !sides.contains(QString()) && follows) {
            rows.append({row.line, sides, 2});
        } else if (row.width > 1 || rows.isEmpty() || rows.last().width == 1) {
            rows.append(row);
        } else if (mayRunOn && follows && !text.startsWith('#') && !text.endsWith(':')) {
            rows.last().cells.last() += '\n' + text;
            spot.at(row.line).guessed(
                Tr::tr("This line was taken for the rest of line %1.").arg(rows.last().line));
        } else {
            spot.at(row.line).skipped(Tr::tr("“%1” has no other side.").arg(text.left(60)));
            continue;
        }
        last = row.line;
    }
    table.rows = rows;
}

} // namespace parlour
