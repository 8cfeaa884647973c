// Shows a number as a spreadsheet does, by a format code such as "0.00%" or "d mmm yyyy". As there,
// the decimal sign and the short date are those of the user's locale.
#pragma once

#include <QDateTime>
#include <QString>

namespace parlour {

/// The code that an .xlsx means by this number, or nothing for General.
QString builtInFormat(int id);

/// A date is a count of days from 1900, or in some workbooks from 1904.
QString formatNumber(double number, const QString &code, bool from1904);

double serialOf(const QDateTime &time);

} // namespace parlour
