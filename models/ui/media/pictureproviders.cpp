#include "ui/media/pictureproviders.h"

#include "authoring/packfile.h"
#include "authoring/pictures.h"
#include "storage/kiosksetup.h"
#include "storage/settings.h"

#include <QFile>

#include <qrcodegen.hpp>

namespace parlour {

namespace {

QImage orClearPixel(const Expected<QImage> &decoded, QSize *size)
{
    QImage clear(1, 1, QImage::Format_ARGB32_Premultiplied);
    clear.fill(Qt::transparent);

    QImage image = decoded.valueOr(clear);
    *size = image.size();
    return image;
}

/// The crop in "ANYTHING/X/Y/WIDTH/HEIGHT", or else the whole picture.
QRectF cropIn(const QString &text)
{
    const QStringList parts = text.split('/');
    if (parts.size() != 5)
        return {0, 0, 1, 1};
    return {parts[1].toDouble(), parts[2].toDouble(), parts[3].toDouble(), parts[4].toDouble()};
}

} // namespace

ArtProvider::ArtProvider()
    : QQuickImageProvider(Image)
{}

QImage ArtProvider::requestImage(const QString &id, QSize *size, const QSize &wanted)
{
    QFile file(":/art/" + id.section('?', 0, 0) + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};

    const QByteArray colour = '#' + id.section('?', 1).section('/', 0, 0).toLatin1();
    const QByteArray svg = file.readAll().replace("currentColor", colour);
    return orClearPixel(decodePicture(svg, Origin::BuiltIn, wanted, cropIn(id.section('?', 1))),
                        size);
}

PackPictureProvider::PackPictureProvider(client::MediaShelf &media)
    : QQuickImageProvider(Image, ForceAsynchronousImageLoading)
    , m_media(media)
{}

QImage PackPictureProvider::requestImage(const QString &id, QSize *size, const QSize &wanted)
{
    // The database reports its own failures.
    const Expected<MediaFile> found = m_media.find(id.section('/', 0, 0)).wait();
    if (!found)
        return orClearPixel(found.error(), size);
    const MediaFile &file = *found;
    const Origin origin = file.builtIn ? Origin::BuiltIn : Origin::Outside;
    return orClearPixel(decodePicture(file.bytes, origin, wanted, cropIn(id)), size);
}

FileProvider::FileProvider()
    : QQuickImageProvider(Image, ForceAsynchronousImageLoading)
{}

QImage FileProvider::requestImage(const QString &id, QSize *size, const QSize &wanted)
{
    QFile file(QString::fromUtf8(QByteArray::fromHex(id.toLatin1())));
    const bool readable =
        file.size() > 0 && file.size() <= largestMediaFile && file.open(QIODevice::ReadOnly);
    return orClearPixel(
        decodePicture(readable ? file.readAll() : QByteArray(), Origin::Outside, wanted), size);
}

QString fileUrl(const QString &path)
{
    return path.isEmpty() ? QString()
                          : "image://file/" + QString::fromLatin1(path.toUtf8().toHex());
}

LogoProvider::LogoProvider(SettingRepository &settings)
    : QQuickImageProvider(Image, ForceAsynchronousImageLoading)
    , m_settings(settings)
{}

QImage LogoProvider::requestImage(const QString &, QSize *size, const QSize &wanted)
{
    // KioskSettings reports a set-up that cannot be read.
    const Expected<QJsonValue> stored = m_settings.get(KioskSetup::setting).wait();
    const Expected<KioskSetup> setup = stored ? readKioskSetup(stored->toObject()) : stored.error();
    if (!setup)
        return orClearPixel(setup.error(), size);
    const QByteArray bytes = QByteArray::fromBase64(setup->logo.toLatin1());
    return orClearPixel(decodePicture(bytes, Origin::Outside, wanted), size);
}

QrProvider::QrProvider()
    : QQuickImageProvider(Image)
{}

QImage QrProvider::requestImage(const QString &id, QSize *size, const QSize &wanted)
{
    constexpr int longestText = 1000;
    const QByteArray text = QByteArray::fromHex(id.toLatin1()).left(longestText);
    const auto code =
        qrcodegen::QrCode::encodeText(text.constData(), qrcodegen::QrCode::Ecc::MEDIUM);

    QImage image(code.getSize(), code.getSize(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, code.getModule(x, y) ? qRgb(0, 0, 0) : qRgba(0, 0, 0, 0));
    }
    image = image.scaled(image.size() * std::max(1, wanted.width() / image.width()));
    *size = image.size();
    return image;
}

QString pictureUrl(const QString &hash, const QRectF &crop)
{
    if (hash.isEmpty())
        return {};

    QString url = "image://pack/" + hash;
    if (!crop.isNull()) {
        for (const qreal number : {crop.x(), crop.y(), crop.width(), crop.height()})
            url += '/' + QString::number(number);
    }
    return url;
}

} // namespace parlour
