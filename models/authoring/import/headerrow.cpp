#include "authoring/import/headerrow.h"

#include "authoring/import/gathering.h"
#include "authoring/import/headings.h"

#include <QRegularExpression>
#include <QSet>

namespace parlour {

namespace {

constexpr qsizetype rowsSampled = 30;

struct Reckoning
{
    /// A word and its translation, as in "word, Wort", count as one.
    qsizetype known = 0;
    bool repeats = false;
    /// It has a column that a card or a question could be made of.
    bool leads = false;
    /// "right" and "wrong" alone are a pair of opposites.
    bool answers = false;
};

Reckoning reckon(const TableRow &row)
{
    QSet<QString> meanings;
    Reckoning found;
    int languages = 0;
    for (const Heading &heading : headingsOf(row.cells)) {
        const Column column = heading.role.column;
        const bool isAnswer = column == Column::Choice || column == Column::Wrong;
        if (heading.meaning.isEmpty())
            continue;
        found.repeats |= meanings.contains(heading.meaning) && !isAnswer;
        found.known += !meanings.contains(heading.meaning) || isAnswer ? 1 : 0;
        meanings.insert(heading.meaning);
        found.answers |= isAnswer;
        languages += heading.isLanguage() ? 1 : 0;
        found.leads |=
            languages > 1
            || QList{Column::Name, Column::FirstName, Column::LastName, Column::Image}.contains(
                column);
    }
    return found;
}

/// A worksheet's "Name: ___  Date: ___".
bool isForm(const TableRow &row)
{
    static const QRegularExpression blank(R"(:[\s_.]*$)");
    return row.cells.filter(blank).size() == row.filled();
}

/// Google Translate names the two languages in every row.
bool recursIn(const TableRow &row, const TableRow &next)
{
    const auto recurs = [&](const QString &cell) {
        return headingOf(cell).isLanguage() && next.cells.contains(cell);
    };
    return row.cells != next.cells && next.filled() > 1 && std::ranges::any_of(row.cells, recurs);
}

/// Whether a column of numbers or files has a word over it.
bool standsOut(const TableRow &row, const QList<TableRow> &below)
{
    static const QRegularExpression notALabel(R"([\d?]|.{30})");
    const auto isLabel = [](const QString &cell) {
        return !cell.contains(notALabel) && fileKindOf(cell) == FileKind::Other;
    };
    if (below.size() < 3 || !std::ranges::all_of(row.cells, isLabel))
        return false;
    for (qsizetype at = 0; at < row.cells.size(); ++at) {
        if (!row.cells[at].isEmpty() && std::ranges::all_of(below, [at](const TableRow &other) {
                const QString cell = other.cells.value(at);
                return isNumeric(cell) || fileKindOf(cell) == FileKind::Picture;
            }))
            return true;
    }
    return false;
}

/// One familiar word in the first row is a header if it is set off by a capital, as "Word" is, and
/// the word beside it is no translation of it. A plain "name" always was one.
bool isDoubtfulHeader(const TableRow &row, const Reckoning &found, const QList<TableRow> &below)
{
    const auto isCapitalised = [](const QString &cell) {
        return cell.isEmpty() || !cell[0].isLower();
    };
    if (found.leads && (!found.repeats || row.filled() > 2)
        && (row.filled() != 2 || row.cells.contains("name")
            || std::ranges::all_of(row.cells, isCapitalised)))
        return true;
    const auto isLanguage = [](const TableRow &one) {
        return headingOf(one.cells.value(0)).isLanguage();
    };
    return standsOut(row, below)
        || (row.cells.size() == 1 && isLanguage(row) && !isLanguage(below.value(0)));
}

} // namespace

bool isNumeric(const QString &cell)
{
    static const QRegularExpression number(R"(^[-−+€$£]?\d[\d.,:/ ]*+[%€]?$)");
    return cell.contains(number);
}

FoundHeader findHeader(const QList<TableRow> &all)
{
    const QList<TableRow> rows = all.mid(0, rowsSampled);
    const auto isWide = [](const TableRow &row) { return row.filled() > 1; };
    const bool oneColumn = std::ranges::count_if(rows, isWide) * 3 < rows.size();

    FoundHeader doubtful;
    qsizetype widest = 0;
    int wideRows = 0;
    for (qsizetype at = 0; at < rows.size(); ++at) {
        const TableRow &row = rows[at];
        const Reckoning found = reckon(row);
        const bool mostlyKnown = found.known * 2 >= row.filled();
        // Further down, a row of a word list can look like a header by chance.
        const bool fitsHere =
            wideRows == 0 || found.known > 2
            || (found.leads && (row.filled() > widest || (wideRows == 1 && doubtful.index < 0)));
        const bool recurs = recursIn(row, rows.value(at + 1)) || recursIn(row, rows.value(at - 1));
        if (isForm(row) && std::ranges::any_of(rows.mid(at + 1, 3), [](const TableRow &next) {
                return reckon(next).known > 1;
            }))
            continue;
        const bool opposites = found.answers && !found.leads && row.filled() == 2;
        if (found.known > 1 && !opposites && (mostlyKnown || found.leads) && fitsHere && !recurs)
            return {at, found.known};

        const bool isFirst = wideRows == 0 && doubtful.index < 0
                          && (oneColumn ? at == 0 || row.cells.contains("name", Qt::CaseInsensitive)
                                        : isWide(row));
        if (isFirst && !recurs && isDoubtfulHeader(row, found, rows.mid(at + 1)))
            doubtful = {at, std::min<qsizetype>(found.known, 1)};
        widest = std::max(widest, row.filled());
        if (isWide(row) && ++wideRows > 5)
            break;
    }
    return doubtful;
}

} // namespace parlour
