// What `parlour` does to a data folder instead of opening a window.
#pragma once

#include "commandline.h"

namespace parlour {

ExitStatus setPin(const QString &dataFolder);
ExitStatus backUp(const QString &dataFolder, const QString &file);
ExitStatus restore(const QString &dataFolder, const QString &file);

} // namespace parlour
