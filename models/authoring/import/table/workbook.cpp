#include "authoring/import/table/workbook.h"

#include "authoring/import/gathering.h"
#include "packs/tr.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace parlour {

namespace {

/// A sheet of instructions has one column.
qsizetype firstListIn(const Workbook &workbook)
{
    constexpr qsizetype mostTried = 5;
    const qsizetype count = workbook.sheets().size();
    std::optional<qsizetype> filled;
    for (qsizetype sheet = 0; count > 1 && sheet < std::min(count, mostTried); ++sheet) {
        Report unread;
        const Expected<CellTable> table = workbook.read(sheet, {unread, {}});
        const auto isWide = [](const TableRow &row) { return row.filled() > 1; };
        if (!table || std::ranges::count_if(table->rows, isWide) > 1)
            return sheet;
        if (!filled && !table->rows.isEmpty())
            filled = sheet;
    }
    return filled.value_or(0);
}

} // namespace

// From a device, the reader holds only a little of the text at a time. No workbook has a DTD, whose
// entities could make a small file huge, or is deeply nested, which costs the reader memory.
Expected<Done> walkXml(const QByteArray &bytes,
                       const std::function<Expected<Done>(QXmlStreamReader &)> &visit)
{
    constexpr qsizetype mostNested = 1000;
    qsizetype depth = 0;
    for (qsizetype at = 0; at + 1 < bytes.size() && depth <= mostNested; ++at) {
        if (bytes[at] == '<')
            depth += bytes[at + 1] == '/' ? -1 : 1;
        else if (bytes[at] == '/' && bytes[at + 1] == '>')
            --depth;
    }
    if (depth > mostNested)
        return damagedWorkbook();

    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) {
        if (const Expected<Done> visited = xml.isStartElement() ? visit(xml) : Done(); !visited)
            return visited;
    }
    return xml.hasError() || xml.isDTD() ? Expected<Done>(damagedWorkbook()) : Done();
}

Error damagedWorkbook()
{
    return {
        Tr::tr("The workbook is damaged. Open it in your spreadsheet program, and save it again.")};
}

void noteFaultyCell(const Spot &spot, const QString &shown)
{
    spot.skipped(shown.isEmpty() ? Tr::tr(
                     "A formula here has no result yet. Open the workbook, and save it again.")
                                 : Tr::tr("A cell here shows the error %1.").arg(shown.left(20)));
}

Expected<CellTable> tableFromWorkbook(const SourcePointer &zip, ImportGuess &guess,
                                      const Spot &spot)
{
    const Expected<WorkbookPointer> workbook =
        zip->files().contains("content.xml") ? openOds(zip) : openXlsx(zip);
    if (!workbook)
        return workbook.error();
    const QStringList names = guess.sheets = (*workbook)->sheets();
    if (names.isEmpty())
        return damagedWorkbook();

    const QString wanted = guess.used.sheet;
    const qsizetype sheet = wanted.isEmpty()       ? firstListIn(**workbook)
                          : names.contains(wanted) ? names.indexOf(wanted)
                                                   : qsizetype(wanted.toInt()) - 1;
    if (sheet < 0 || sheet >= names.size())
        return Error{Tr::tr("It has no sheet “%1”, only these: %2.").arg(wanted, names.join(", "))};
    guess.used.sheet = names[sheet];

    if (wanted.isEmpty() && names.size() > 1)
        spot.guessed(Tr::tr("Of its sheets (%1), only “%2” was read.")
                         .arg(names.join(", ").left(200), names[sheet]));
    if (std::ranges::any_of(zip->files(), [](const QString &file) {
            return fileKindOf(file) == FileKind::Picture
                && !file.contains("thumbnail", Qt::CaseInsensitive);
        }))
        spot.skipped(
            Tr::tr("Pictures inside a workbook are not read. Save them beside it, and give "
                   "their names in a column."));
    Expected<CellTable> table = (*workbook)->read(sheet, spot);
    for (qsizetype row = 0; table && row < table->rows.size(); ++row)
        table->rows[row].width = 0;
    return table;
}

} // namespace parlour
