// Pictures for QML, each decoded at the size that it is shown.
#pragma once

#include "net/client/mediashelf.h"

#include <QQuickImageProvider>

namespace parlour {

class SettingRepository;

/// Parlour's own art: image://art/emoji/fox, or image://art/symbols/gear?ffffff to colour it.
/// A crop may follow the colour, as in pictureUrl().
class ArtProvider final : public QQuickImageProvider
{
public:
    ArtProvider();
    QImage requestImage(const QString &id, QSize *size, const QSize &wanted) override;
};

/// Packs' pictures, off the GUI thread. One that is missing or broken comes as a single clear
/// pixel, for the screen to show something else in its place.
class PackPictureProvider final : public QQuickImageProvider
{
public:
    explicit PackPictureProvider(client::MediaShelf &media);
    QImage requestImage(const QString &id, QSize *size, const QSize &wanted) override;

private:
    client::MediaShelf &m_media;
};

/// Pictures on this device, for the Studio: see fileUrl(). It draws no SVG.
class FileProvider final : public QQuickImageProvider
{
public:
    FileProvider();
    QImage requestImage(const QString &id, QSize *size, const QSize &wanted) override;
};

/// A kiosk's logo. What follows image://logo/ only tells one logo from the next.
class LogoProvider final : public QQuickImageProvider
{
public:
    explicit LogoProvider(SettingRepository &settings);
    QImage requestImage(const QString &id, QSize *size, const QSize &wanted) override;

private:
    SettingRepository &m_settings;
};

/// image://qr/TEXT, with the text in hexadecimal: dark squares on a clear ground, with no margin.
class QrProvider final : public QQuickImageProvider
{
public:
    QrProvider();
    QImage requestImage(const QString &id, QSize *size, const QSize &wanted) override;
};

/// The URL of the part `crop` of a pack's picture. Empty if `hash` is.
QString pictureUrl(const QString &hash, const QRectF &crop = {});

/// Empty if `path` is.
QString fileUrl(const QString &path);

inline QString qrCodeUrl(const QString &text)
{
    return "image://qr/" + QString::fromLatin1(text.toUtf8().toHex());
}

} // namespace parlour
