// Reads what an iPhone takes, with libheif. Only an import does this: no pack holds a HEIC.
#pragma once

#include "authoring/pictures.h"

namespace parlour {

bool isHeic(const QByteArray &bytes);

/// As readRaster(), with the picture's colour space set.
Expected<Raster> readHeic(const QByteArray &bytes, QSize bounds);

} // namespace parlour
