#include "authoring/import/table/texttable.h"

#include "authoring/import/headerrow.h"
#include "authoring/import/table/anki.h"
#include "authoring/import/table/csv.h"
#include "authoring/import/table/separators.h"
#include "authoring/import/table/typedlist.h"
#include "packs/tr.h"

#include <QStringTokenizer>

namespace parlour {

namespace {

qsizetype countRows(const CellTable &table, const auto &test)
{
    return std::ranges::count_if(table.rows, test);
}

bool hasCell(const TableRow &row, const QRegularExpression &pattern)
{
    return std::ranges::any_of(row.cells,
                               [&](const QString &cell) { return cell.contains(pattern); });
}

/// Spreadsheets give every row the same number of cells, and put no space after a delimiter. So
/// these are pairs, whose second side has commas of its own.
bool arePairsInProse(const CellTable &table, const QString &text, QChar delimiter)
{
    const FoundHeader header = findHeader(table.rows);
    if (header.index >= 0)
        return table.rows[header.index].width == 2;

    const auto hasWidth = [](qsizetype least, qsizetype most) {
        return [=](const TableRow &row) { return row.width >= least && row.width <= most; };
    };
    const qsizetype parted = countRows(table, hasWidth(2, CellTable::mostColumns));
    const QRegularExpression prose(
        QString(R"(^[^%1"\n]+%1[^%1" \n]([^%1"\n]|%1 )*+$)").arg(delimiter),
        QRegularExpression::MultilineOption);
    static const QRegularExpression file(R"(\.(jpe?g|png|webp|gif|svg|heic|mp3|wav|ogg)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    const bool namesFiles = text.contains(file);
    return !namesFiles
        && (countRows(table, hasWidth(2, 2)) * 4 >= parted || text.count(prose) == parted);
}

Expected<CellTable> splitDelimited(const QString &text, QChar delimiter, const Spot &spot)
{
    const QString sign = QRegularExpression::escape(delimiter);
    const QRegularExpression swallowed("\\n.*" + sign + "\\S");
    const auto joinsRows = [&](const TableRow &row) { return hasCell(row, swallowed); };

    // Quizlet does not quote, and no cell of a spreadsheet has a tab in it.
    Expected<CellTable> table = splitCsv(text, {delimiter});
    if ((delimiter == '\t' || delimiter == '|') && (!table || countRows(*table, joinsRows) > 0))
        return splitCsv(text, {delimiter, false});
    if (!table)
        return table;

    for (const TableRow &row : std::as_const(table->rows)) {
        if (joinsRows(row))
            spot.at(row.line).guessed(Tr::tr("A quotation mark joins lines %1 to %2 into one row.")
                                          .arg(row.line)
                                          .arg(row.line + row.cells.join("").count('\n')));
    }
    if ((delimiter != ',' && delimiter != ';') || !arePairsInProse(*table, text, delimiter))
        return table;

    const auto longer =
        std::ranges::find_if(table->rows, [](const TableRow &row) { return row.cells.size() > 2; });
    if (longer == table->rows.end())
        return table;
    spot.at(longer->line)
        .guessed(Tr::tr("Each row was split at its first “%1” only.").arg(delimiter));
    return splitCsv(text, {.delimiter = delimiter, .lastCell = 2});
}

Expected<CellTable> splitLines(const QString &text, const Separator &separator)
{
    CellTable table;
    int number = 0;
    for (const QStringView whole : QStringTokenizer(text, u'\n')) {
        QString line = whole.trimmed().toString();
        // A spreadsheet quotes a single column too.
        if (line.size() > 2 && line.startsWith('"') && line.endsWith('"')
            && !line.sliced(1).chopped(1).remove("\"\"").contains('"'))
            line = line.sliced(1).chopped(1).replace("\"\"", "\"");

        const QRegularExpressionMatch found = separator.findIn(line);
        if (found.hasMatch() && separator.name == "brackets")
            line.chop(1);
        const QStringList cells = found.hasMatch() ? QStringList{line.first(found.capturedStart()),
                                                                 line.sliced(found.capturedEnd())}
                                                   : QStringList{line};
        if (const Expected<Done> added = table.add(++number, cells); !added)
            return added.error();
    }
    return table;
}

} // namespace

Expected<CellTable> tableFromText(QString text, bool fromSpreadsheet, QString &separator,
                                  const Spot &spot)
{
    // Excel's way of naming the delimiter. The line end stays, to keep the lines' numbers.
    static const QRegularExpression stated("^\"?sep=(.)\"?(?=\\n)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch statement = stated.match(text); statement.hasMatch()) {
        separator = separator.isEmpty() ? statement.captured(1) : separator;
        text.remove(0, statement.capturedLength());
    }
    const std::optional<AnkiExport> anki = AnkiExport::takeFrom(text, fromSpreadsheet);
    const bool typed = !fromSpreadsheet && !anki;
    const TypedList list = typed ? tidyTypedList(text) : TypedList{text};
    text = list.text;
    const bool guessing = separator.isEmpty();
    if (separator.isEmpty() && anki)
        separator = anki->separator();

    const Separator used =
        separatorCalled(separator.isEmpty() ? guessSeparator(text, !typed) : separator);
    separator = used.name;
    if (anki)
        return anki->read(text, used, spot);

    const bool delimited = !used.delimiter.isNull();
    Expected<CellTable> table =
        delimited ? splitDelimited(text, used.delimiter, spot) : splitLines(text, used);
    if (!table)
        return table;
    if (used.name == "none" && guessing && !typed)
        return splitSingleColumn(*table, separator = QString(), spot);
    if (guessing && !delimited && used.name != "none" && used.name != "line"
        && !partsPlainly(used.name, text))
        spot.guessed(Tr::tr(
            "Each line was split in two, though it may be one word. If so, choose no separator."));
    if (used.delimiter == '\t')
        closeUpTabs(*table);
    if (used.name == "line")
        pairUpLines(*table);
    else if (typed)
        joinLooseLines(*table, delimited || list.marked || !separatorNames().contains(used.name),
                       spot);
    return table;
}

Expected<CellTable> splitSingleColumn(const CellTable &table, QString &separator, const Spot &spot)
{
    constexpr int lastLine = 100000;
    if (countRows(table,
                  [](const TableRow &row) { return row.filled() > 1 || row.line > lastLine; })
        > 0)
        return table;
    QString text;
    int line = 1;
    for (const TableRow &row : table.rows)
        text +=
            QString(row.line - std::exchange(line, row.line), '\n') + row.cells.last().simplified();

    if (separator.isEmpty())
        separator = guessSeparator(tidyTypedList(text).text, false);
    else if (separator != "none")
        return tableFromText(text, false, separator, spot);
    if (!partsPlainly(separator, text))
        separator = "none";
    return separator == "none" ? table : tableFromText(text, false, separator, spot);
}

} // namespace parlour
