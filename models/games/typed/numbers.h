// What digits and Roman numerals mean.
#pragma once

#include <QStringList>

#include <optional>
#include <string>

namespace parlour::typed {

/// For digits with full stops, commas or spaces among them, and perhaps a minus before them: each
/// value that they may have, such as "-2.5". None if they are no one number, as in a date.
QStringList valuesOfDigits(const QString &digits, const QString &language);

/// For small letters that are a Roman numeral in its usual form.
std::optional<int> valueOfNumeral(const std::u32string &letters);

} // namespace parlour::typed
