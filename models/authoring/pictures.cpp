#include "authoring/pictures.h"

#include "packs/tr.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QMutex>
#include <QPainter>
#include <QSvgRenderer>

namespace parlour {

namespace {

constexpr int largestSide = 4096;
constexpr qint64 million = 1'000'000;

QRectF partOf(const QRectF &whole, const QRectF &crop)
{
    return {whole.x() + crop.x() * whole.width(), whole.y() + crop.y() * whole.height(),
            crop.width() * whole.width(), crop.height() * whole.height()};
}

QSize fitted(QSizeF size, QSize bounds)
{
    if (bounds.isEmpty())
        bounds = size.toSize();
    size.scale(bounds.boundedTo({largestSide, largestSide}), Qt::KeepAspectRatio);
    return size.toSize().expandedTo({1, 1});
}

Expected<QImage> drawSvg(const QByteArray &bytes, QSize bounds, const QRectF &crop)
{
    QSvgRenderer renderer(bytes);
    if (!renderer.isValid())
        return Error{Tr::tr("The picture is not valid SVG.")};
    renderer.setViewBox(partOf(renderer.viewBoxF(), crop));

    QImage image(fitted(renderer.viewBoxF().size(), bounds), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    return image;
}

Expected<QImage> readPart(const QByteArray &bytes, QSize bounds, const QRectF &crop)
{
    // As much of the whole as the part needs, however the picture is turned.
    const double side =
        std::max(bounds.width(), bounds.height()) / std::min(crop.width(), crop.height());
    const int needed = bounds.isEmpty() ? largestSide : int(std::min<double>(side, largestSide));
    const Expected<Raster> whole = readRaster(bytes, {needed, needed});
    if (!whole)
        return whole.error();

    const QRect all = whole->image.rect();
    const QImage part = whole->image.copy(partOf(all, crop).toAlignedRect() & all);
    return part.scaled(fitted(part.size(), bounds), Qt::IgnoreAspectRatio,
                       Qt::SmoothTransformation);
}

} // namespace

QByteArray rasterFormatOf(const QByteArray &bytes)
{
    if (bytes.startsWith("\x89PNG"))
        return "png";
    if (bytes.startsWith("\xff\xd8\xff"))
        return "jpeg";
    if (bytes.startsWith("GIF8"))
        return "gif";
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP")
        return "webp";
    return {};
}

std::optional<Error> objectionToSize(QSize size, int mostMegapixels, int longestSide)
{
    if (qint64(size.width()) * size.height() <= mostMegapixels * million
        && std::max(size.width(), size.height()) <= longestSide)
        return std::nullopt;
    return Error{
        Tr::tr("The picture is %1 × %2. It can have up to %3 megapixels, and %4 pixels a side.")
            .arg(size.width())
            .arg(size.height())
            .arg(mostMegapixels)
            .arg(longestSide)};
}

Expected<Raster> readRaster(const QByteArray &bytes, QSize bounds)
{
    constexpr int mostMegapixels = 150;
    constexpr int longestSideRead = 30000;

    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, rasterFormatOf(bytes));
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);

    const QSize size = reader.size();
    const qint64 pixels = qint64(size.width()) * size.height();
    if (size.isEmpty())
        return Error{
            Tr::tr("The picture cannot be read: it is damaged, or this Qt lacks its format.")};
    if (const auto tooLarge = objectionToSize(size, mostMegapixels, longestSideRead))
        return *tooLarge;

    static QMutex oneGiantAtATime;
    const QMutexLocker lock(pixels > 30 * million ? &oneGiantAtATime : nullptr);
    [[maybe_unused]] static const bool allowed =
        (QImageReader::setAllocationLimit(mostMegapixels * 4), true);

    // Only the JPEG and PNG readers can shrink a picture without holding all of it.
    Raster raster{.shrunk = size.boundedTo(bounds) != size,
                  .animated = reader.supportsAnimation() && reader.imageCount() > 1};
    const bool streams =
        reader.format() == "jpeg" || (reader.format() == "png" && pixels > 30 * million);
    if (raster.shrunk && streams)
        reader.setScaledSize(fitted(size, bounds));
    if (!reader.read(&raster.image))
        return Error{Tr::tr("The picture cannot be read: %1.").arg(reader.errorString())};

    if (raster.shrunk && !streams) {
        const QColorSpace colours = raster.image.colorSpace();
        raster.image = raster.image.scaled(fitted(raster.image.size(), bounds),
                                           Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        raster.image.setColorSpace(colours);
    }
    return raster;
}

QImage barePixels(const QImage &image)
{
    const QImage argb = image.convertToFormat(QImage::Format_ARGB32);
    return QImage(argb.constBits(), argb.width(), argb.height(), argb.bytesPerLine(), argb.format())
        .copy();
}

Expected<QImage> decodePicture(const QByteArray &bytes, Origin origin, QSize bounds,
                               const QRectF &crop)
{
    const QRectF inside = crop & QRectF(0, 0, 1, 1);
    if (inside.isEmpty())
        return Error{Tr::tr("The crop lies outside the picture.")};

    if (!rasterFormatOf(bytes).isEmpty())
        return readPart(bytes, bounds, inside);
    if (origin == Origin::BuiltIn)
        return drawSvg(bytes, bounds, inside);
    return Error{Tr::tr(
        "The picture is not a PNG, JPEG, GIF or WebP file. Importing the pack converts an SVG.")};
}

QByteArray encodePicture(const QImage &image, const char *format, int quality)
{
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

} // namespace parlour
