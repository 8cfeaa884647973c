// What people do when they type a list, which no spreadsheet does.
#pragma once

#include "authoring/import/report.h"
#include "authoring/import/table/table.h"

namespace parlour {

struct TypedList
{
    /// With no numbers, bullets, rules or stars. The lines keep their numbers.
    QString text;
    /// Each of its rows began with a number or a bullet.
    bool marked = false;
};

TypedList tidyTypedList(const QString &text);

/// For a list of one column, in which each side has a line of its own.
void pairUpLines(CellTable &table);

/// Tabs that only line a list up part nothing.
void closeUpTabs(CellTable &table);

/// In a list of pairs, a line without the separator has another one, or is a heading, or with
/// `mayRunOn` the rest of a definition.
void joinLooseLines(CellTable &table, bool mayRunOn, const Spot &spot);

} // namespace parlour
