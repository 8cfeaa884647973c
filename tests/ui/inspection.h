// Looks a screen over as a designer would. Each function returns what is wrong, in words.
#pragma once

#include <QStringList>

class QQuickWindow;

namespace parlour::test {

/// Text that is cut off or runs into something, and controls that overlap, cannot be scrolled to,
/// or are smaller than `target`. What is disabled, such as a page under a sheet, is left out.
QStringList layoutFaults(QQuickWindow *window, qreal target);

/// Text with less than this contrast to what is drawn behind it. Large text may have `forLarge`.
QStringList contrastFaults(QQuickWindow *window, double wanted, double forLarge);

} // namespace parlour::test
