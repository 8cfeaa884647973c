// One row of a sheet, read by what its columns hold.
#pragma once

#include "authoring/import/gathering.h"
#include "authoring/import/sheetlayout.h"

#include <vector>

namespace parlour {

class SheetRow
{
public:
    SheetRow(Gathering &gathering, const SheetLayout &layout, const TableRow &row,
             const Spot &sheet);

    const SheetLayout &layout() const { return m_layout; }
    const Spot &spot() const { return m_spot; }

    QStringList cells(Column column) const;
    QStringList everyCell(Column column) const { return m_layout.everyCell(m_row, {column}); }
    QString cell(Column column) const { return cells(column).value(0); }
    /// Its name, or its first and last names together.
    QString name() const;
    /// What it has for each text in other languages: the language, the text, and the translation.
    QList<std::array<QString, 3>> translations() const;
    /// It has more cells than the header, so they may not be in their columns.
    bool overflows() const;
    /// Split at the first of these separators that is there, as "King, Jr.; MLK" has two.
    QStringList parts(Column column, const QString &separators) const;
    /// The key of the file that the cell names. See Gathering::refer().
    QString file(Column column, MediaKind kind);

    /// A word with its picture.
    CardSide side(Column words, Column pictures);
    /// If it is not, the report says so.
    bool isNamed(const CardSide &side) const;

private:
    Gathering &m_gathering;
    const SheetLayout &m_layout;
    const TableRow &m_row;
    Spot m_spot;
};

using SheetRows = std::vector<SheetRow>;

} // namespace parlour
