#include "authoring/import/table/table.h"

#include "authoring/packfile.h"
#include "packs/tr.h"

namespace parlour {

Expected<Done> CellTable::add(int line, QStringList cells)
{
    const qsizetype width = cells.size();
    for (QString &cell : cells) {
        if (cell.size() > longestCell)
            return tooLong(line);
        // A workbook can use one long text in any number of cells.
        if ((m_letters += cell.size()) > largestText)
            return Error{Tr::tr("It is over %1 MB.").arg(largestText / (1024 * 1024))};
        cell = cell.remove(QChar(0x200b)).trimmed();
    }
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();

    if (cells.size() > mostColumns)
        return tooManyColumns(line);
    if (cells.isEmpty())
        return Done();
    if (rows.size() == mostRows)
        return *objectionToCount(PackKind::Deck, mostRows);
    rows.append({line, cells, width});
    return Done();
}

Error tooLong(int line)
{
    return {Tr::tr("Line %1 has a text of more than %2 letters.")
                .arg(line)
                .arg(CellTable::longestCell)};
}

Error tooManyColumns(int line)
{
    return {Tr::tr("Line %1 has more than %2 columns.").arg(line).arg(CellTable::mostColumns)};
}

} // namespace parlour
