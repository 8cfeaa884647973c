// Reads one sheet of a workbook, with each cell as the sheet shows it.
#pragma once

#include "authoring/import/report.h"
#include "authoring/import/table/table.h"
#include "authoring/source.h"

class QXmlStreamReader;

namespace parlour {

class Workbook
{
public:
    /// Of any of its XML files, unpacked.
    static constexpr qint64 largestPart = 64 * 1024 * 1024;
    static constexpr int mostSheets = 256;

    virtual ~Workbook() = default;

    /// Those that are not hidden.
    virtual QStringList sheets() const = 0;
    /// A cell that holds an error is noted, and left empty.
    virtual Expected<CellTable> read(qsizetype sheet, const Spot &spot) const = 0;
};

using WorkbookPointer = std::shared_ptr<const Workbook>;

// Each takes the workbook's zip.
Expected<WorkbookPointer> openXlsx(const SourcePointer &zip);
Expected<WorkbookPointer> openOds(const SourcePointer &zip);

/// The chosen sheet, or else the first that looks like a list. Fills in the guess's sheets.
Expected<CellTable> tableFromWorkbook(const SourcePointer &zip, ImportGuess &guess,
                                      const Spot &spot);

/// Calls `visit` at the start of each element, until that fails.
Expected<Done> walkXml(const QByteArray &bytes,
                       const std::function<Expected<Done>(QXmlStreamReader &)> &visit);
Error damagedWorkbook();
void noteFaultyCell(const Spot &spot, const QString &shown);

} // namespace parlour
