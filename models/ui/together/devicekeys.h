// The keys by which rooms know this device again. Each room has its own, so that no host can pass
// for the device at another.
#pragma once

#include <QString>

namespace parlour {

class Preferences;

/// Makes one if this room has none yet.
QString deviceKeyFor(const QString &link, Preferences &preferences);

} // namespace parlour
