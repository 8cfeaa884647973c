// The one place where a pack's pictures are decoded.
//
// Qt guesses a format from the bytes, whatever the file is called, and QtSvg follows references to
// other files, or to the same one until the stack runs out. So the format is named here, with
// detection off, and only Parlour's own SVGs are drawn.
#pragma once

#include "packs/expected.h"

#include <QImage>

#include <optional>

namespace parlour {

enum class Origin { BuiltIn, Outside };

/// "png", "jpeg", "gif" or "webp", by the first bytes. Empty for anything else.
QByteArray rasterFormatOf(const QByteArray &bytes);

struct Raster
{
    QImage image;
    bool shrunk = false;
    bool animated = false;
};

std::optional<Error> objectionToSize(QSize size, int mostMegapixels, int longestSide);

/// Reads a picture in one of those formats, upright, and no larger than `bounds`. One with too many
/// pixels is refused by its header, and very large ones take turns.
Expected<Raster> readRaster(const QByteArray &bytes, QSize bounds);

/// A copy in ARGB32 with no text, resolution or colour profile.
QImage barePixels(const QImage &image);

/// Decodes the part `crop`, given in fractions of the picture, as large as fits `bounds`. An empty
/// `bounds` asks for the picture's own size. Safe to call on any thread.
Expected<QImage> decodePicture(const QByteArray &bytes, Origin origin, QSize bounds,
                               const QRectF &crop = {0, 0, 1, 1});

/// The bytes of its file. The quality is as for QImage::save().
QByteArray encodePicture(const QImage &image, const char *format, int quality = -1);

} // namespace parlour
