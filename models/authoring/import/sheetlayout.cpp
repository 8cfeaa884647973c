#include "authoring/import/sheetlayout.h"

#include "authoring/import/headerrow.h"
#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

namespace {

/// How many rows of one cell stand above a list of several columns. A first row that alone has a
/// gap under it is a title too.
qsizetype titlesAbove(const QList<TableRow> &rows)
{
    const auto isWide = [](const TableRow &row) { return row.filled() > 1; };
    const qsizetype narrow = std::ranges::find_if(rows, isWide) - rows.begin();
    if (narrow > 0 && std::ranges::count_if(rows, isWide) * 2 > rows.size())
        return narrow;

    const auto hasGap = [](const TableRow &row, const TableRow &next) {
        return next.line > row.line + 1 + row.cells.join("").count('\n');
    };
    return rows.size() > 3 && hasGap(rows[0], rows[1])
                && std::adjacent_find(rows.begin() + 1, rows.end(), hasGap) == rows.end()
             ? 1
             : 0;
}

/// To save paper, a list may go on beside itself, under the same header.
void stackHalves(SheetLayout &layout)
{
    const QStringList &headers = layout.headers;
    const qsizetype again = headers.value(0).isEmpty() ? -1 : headers.indexOf(headers.first(), 2);
    const qsizetype width = headers.size() - again;
    if (again < 0 || width < 2 || headers.first(width) != headers.mid(again)
        || !headers.mid(width, again - width).join("").isEmpty())
        return;

    QList<TableRow> rows;
    for (const qsizetype from : {qsizetype(0), again}) {
        for (const TableRow &row : std::as_const(layout.rows)) {
            const TableRow half{row.line, row.cells.mid(from, from == 0 ? again : -1)};
            if (half.filled() > 0)
                rows.append(half);
        }
    }
    layout.rows = rows;
    layout.headers = headers.first(width);
}

/// Quizizz's template explains each column under its header.
bool isHelp(const TableRow &row)
{
    static const QRegularExpression advice(R"(\((required|optional|default))",
                                           QRegularExpression::CaseInsensitiveOption);
    return row.cells.filter(advice).size() > 1;
}

bool isTotal(const TableRow &row)
{
    static const QRegularExpression total(R"(^((grand )?totals?|sum|summe|gesamt|suma)\W*$)",
                                          QRegularExpression::CaseInsensitiveOption);
    QStringList words = row.cells;
    words.removeIf([](const QString &cell) { return cell.isEmpty() || isNumeric(cell); });
    return words.size() == 1 && words.first().contains(total);
}

void leaveOutOthers(SheetLayout &layout, const Spot &spot)
{
    QList<TableRow> &rows = layout.rows;
    if (layout.headerLine > 0 && !rows.isEmpty() && isHelp(rows.first()))
        spot.at(rows.takeFirst().line).skipped(Tr::tr("This row explains the columns."));
    if (rows.size() > 1 && rows.first().filled() > 1 && isTotal(rows.last()))
        spot.at(rows.takeLast().line).skipped(Tr::tr("This row was taken for a total."));
    rows.removeIf([&](const TableRow &row) {
        if (row.cells == layout.headers)
            spot.at(row.line).skipped(Tr::tr("This row repeats the header."));
        return row.cells == layout.headers;
    });
}

/// An empty line parts paragraphs. Any other break was made to fit the cell.
QString inParagraphs(const QString &text)
{
    static const QRegularExpression gap(R"(\n\s*\n)");
    QStringList paragraphs = text.trimmed().split(gap);
    for (QString &paragraph : paragraphs)
        paragraph = paragraph.simplified();
    return paragraphs.join("\n\n");
}

} // namespace

QStringList SheetLayout::everyCell(const TableRow &row, const Role &role) const
{
    QStringList found;
    for (const qsizetype at : order) {
        if (roles[at] == role)
            found.append(role.column == Column::Fact ? inParagraphs(row.cells.value(at))
                                                     : row.cells.value(at).simplified());
    }
    return found;
}

QString SheetLayout::nameOf(qsizetype column) const
{
    const QString header = headers.value(column).simplified().left(60);
    return header.isEmpty() ? QString::number(column + 1) : header;
}

Expected<SheetLayout> layOutRows(const CellTable &table, std::optional<int> headerLine,
                                 const Spot &spot)
{
    const QList<TableRow> &rows = table.rows;
    if (rows.isEmpty())
        return Error{Tr::tr("The sheet is empty.")};

    qsizetype header = -1;
    if (headerLine.value_or(0) > 0)
        header = std::ranges::find(rows, *headerLine, &TableRow::line) - rows.begin();
    else if (!headerLine && !table.headers)
        header = findHeader(rows).index;
    if (header == rows.size())
        return Error{Tr::tr("Line %1 is empty, so it is no header.").arg(*headerLine)};

    const qsizetype titles = header >= 0 ? header : table.headers ? 0 : titlesAbove(rows);
    for (const TableRow &above : rows.first(titles))
        spot.at(above.line)
            .guessed(
                Tr::tr("This row is above the list, so it was taken for a title and left out."));

    SheetLayout layout{.headers =
                           header >= 0 ? rows[header].cells : table.headers.value_or(QStringList()),
                       .headerLine = header >= 0 ? rows[header].line : 0,
                       .headerWidth = header >= 0 ? rows[header].width : 0,
                       .rows = rows.mid(header >= 0 ? header + 1 : titles)};
    if (!headerLine && !table.headers)
        spot.at(rows[titles].line)
            .guessed(header >= 0
                         ? Tr::tr("This row was taken for a header.")
                         : Tr::tr("No row was taken for a header, so this one is played too."),
                     Note::Topic::Header);
    stackHalves(layout);
    leaveOutOthers(layout, spot);
    return layout;
}

} // namespace parlour
