#include "authoring/import/conversion.h"
#include "authoring/import/heic.h"
#include "authoring/import/safesvg.h"
#include "authoring/pictures.h"
#include "packs/tr.h"

#include <QColorSpace>
#include <QtEndian>

namespace parlour {

namespace {

std::optional<Error> adviceFor(const QByteArray &bytes)
{
    const QByteArray brand = bytes.mid(4, 4) == "ftyp" ? bytes.mid(8, 4) : QByteArray();
    if (bytes.isEmpty())
        return Error{Tr::tr("The file is empty.")};
    const QList<std::pair<QByteArray, QString>> known{
        {"II", "TIFF or RAW"}, {"MM", "TIFF or RAW"},   {"BM", "BMP"},       {"8BPS", "Photoshop"},
        {"%PDF", "PDF"},       {"\xff\x0a", "JPEG XL"}, {"\x1f\x8b", "SVGZ"}};
    const auto found = std::ranges::find_if(
        known, [&](const auto &format) { return bytes.startsWith(format.first); });
    if (brand.isEmpty() && found == known.end())
        return std::nullopt;
    return Error{Tr::tr("Its format is %1, which Parlour cannot read. Save it as JPEG or PNG.")
                     .arg(brand.isEmpty() ? found->second : "AVIF or RAW")};
}

/// Whether it has nothing but what its pixels need, as a picture that Parlour wrote.
bool isClean(const QByteArray &bytes, const QByteArray &format)
{
    const auto numberAt = [&]<typename T>(qsizetype at, T) {
        return qFromBigEndian<T>(bytes.constData() + at);
    };
    if (format == "png") {
        static const QByteArrayList needed{"IHDR", "PLTE", "tRNS", "pHYs", "IDAT", "IEND"};
        qsizetype at = 8;
        while (at + 12 <= bytes.size() && needed.contains(bytes.mid(at + 4, 4)))
            at += 12 + qsizetype(numberAt(at, quint32()));
        return at == bytes.size();
    }

    // Each segment up to the start of the scan must be JFIF, a table or the frame.
    qsizetype at = 2;
    while (format == "jpeg" && at + 4 <= bytes.size()
           && QList<int>{0xffe0, 0xffdb, 0xffc0, 0xffc4}.contains(numberAt(at, quint16())))
        at += 2 + numberAt(at + 2, quint16());
    return bytes.mid(at, 2) == "\xff\xda" && bytes.indexOf("\xff\xd9", at) == bytes.size() - 2;
}

/// It steps over the segments, as one of them may hold a whole thumbnail.
bool isCutShort(const QByteArray &jpeg)
{
    qsizetype at = 2;
    while (at + 4 <= jpeg.size() && jpeg[at] == '\xff' && jpeg[at + 1] != '\xda')
        at += jpeg[at + 1] == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(jpeg.constData() + at + 2);
    return at >= jpeg.size() || jpeg.indexOf("\xff\xd9", at) < 0;
}

bool isOpaque(const QImage &argb)
{
    const auto *pixels = reinterpret_cast<const QRgb *>(argb.constBits());
    return std::all_of(pixels, pixels + argb.sizeInBytes() / 4,
                       [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

// Drawings stay sharp and small as PNG, and photos do not.
QByteArray encode(QImage image, bool photo)
{
    constexpr qsizetype largestDrawing = 300 * 1024;
    if (image.colorSpace().isValid() && image.colorSpace() != QColorSpace::SRgb)
        image =
            image.convertToFormat(QImage::Format_ARGB32).convertedToColorSpace(QColorSpace::SRgb);

    const QImage pixels = barePixels(image);
    const bool opaque = isOpaque(pixels);
    const QByteArray png = photo && opaque ? QByteArray() : encodePicture(pixels, "png", -1);
    return opaque && (photo || png.size() > largestDrawing) ? encodePicture(pixels, "jpeg", 85)
                                                            : png;
}

Expected<Converted> drawOutsideSvg(const QByteArray &bytes, QSize bounds)
{
    const Expected<SafeSvg> safe = sanitiseSvg(bytes);
    const Expected<QImage> image =
        safe ? decodePicture(safe->bytes, Origin::BuiltIn, bounds) : safe.error();
    if (!image)
        return image.error();

    Converted converted{encode(*image, false)};
    if (!safe->leftOut.isEmpty())
        converted.losses.append(
            Tr::tr("These parts of the SVG were left out: %1. To keep them, save it as PNG.")
                .arg(safe->leftOut.mid(0, 10).join(", ")));
    return converted;
}

} // namespace

Expected<Converted> convertPicture(const QByteArray &bytes, int longestSide, bool keepClean)
{
    const QSize bounds(longestSide, longestSide);
    const QByteArray format = rasterFormatOf(bytes);
    if (isHeic(bytes)) {
        const Expected<Raster> photo = readHeic(bytes, bounds);
        return photo ? Expected(Converted{encode(photo->image, true)}) : photo.error();
    }
    if (format.isEmpty()) {
        const std::optional<Error> advice = adviceFor(bytes);
        return advice ? *advice : drawOutsideSvg(bytes, bounds);
    }

    // A decoder would fill the rest with grey, and say nothing.
    if (format == "jpeg" && isCutShort(bytes))
        return Error{Tr::tr("The picture is cut short. Copy it again.")};

    const Expected<Raster> raster = readRaster(bytes, bounds);
    if (!raster)
        return raster.error();
    if (keepClean && !raster->shrunk && isClean(bytes, format))
        return Converted{bytes};

    Converted converted{encode(raster->image, format == "jpeg")};
    if (raster->animated)
        converted.losses.append(Tr::tr("Only the first frame of the animation is kept."));
    return converted;
}

} // namespace parlour
