// A finished match's results as the rows of a spreadsheet.
#pragma once

#include "storage/results.h"

namespace parlour {

/// Those who did best come first.
QList<Seat> seatsByResult(const Result &result);

/// The game's own report, if it has one and the log is still kept. Otherwise a row for each player.
/// `names` are by seat.
Expected<QList<QVariantList>> resultSheet(const KeptResult &kept, const QStringList &names);

} // namespace parlour
