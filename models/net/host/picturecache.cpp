#include "net/host/picturecache.h"

#include "authoring/pictures.h"

#include <QScopeGuard>

namespace parlour::host {

namespace {

constexpr QRectF wholePicture(0, 0, 1, 1);

QString keyOf(const QString &hash, const QRectF &crop)
{
    return QString("%1 %2 %3 %4 %5")
        .arg(hash)
        .arg(crop.x())
        .arg(crop.y())
        .arg(crop.width())
        .arg(crop.height());
}

Expected<QImage> pixelsOf(const MediaFile &file, const QRectF &crop)
{
    if (crop != wholePicture || rasterFormatOf(file.bytes).isEmpty())
        return decodePicture(file.bytes, file.builtIn ? Origin::BuiltIn : Origin::Outside,
                             {768, 768}, crop);
    const Expected<Raster> whole = readRaster(file.bytes, {1024, 1024});
    return whole ? Expected(whole->image) : whole.error();
}

bool isOpaque(const QImage &argb)
{
    const std::span pixels(reinterpret_cast<const QRgb *>(argb.constBits()),
                           size_t(argb.width()) * size_t(argb.height()));
    return std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

/// A drawing stays sharp if it fits. A photo gives up some quality, and after that some size.
QByteArray smallFileOf(const QImage &image, bool isPhoto)
{
    const bool opaque = isOpaque(image);
    QByteArray bytes =
        isPhoto && opaque ? encodePicture(image, "jpeg", 80) : encodePicture(image, "png");
    for (int width = image.width(); bytes.size() > PictureCache::mostBytes && width > 0;
         width = width * 4 / 5) {
        const QImage smaller = image.scaledToWidth(width, Qt::SmoothTransformation);
        bytes = opaque ? encodePicture(smaller, "jpeg", 62) : encodePicture(smaller, "png");
    }
    return bytes;
}

} // namespace

PictureCache::PictureCache(PackRepository &packs)
    : m_packs(packs)
{
    m_worker.setMaxThreadCount(1);
}

PictureCache::~PictureCache()
{
    m_worker.clear();
}

Expected<QByteArray> PictureCache::drawn(const QString &hash, const MediaFile &file,
                                         const QRectF &crop)
{
    return once(keyOf(hash, crop), [&]() -> Expected<QByteArray> {
        const Expected<QImage> image = pixelsOf(file, crop);
        if (!image)
            return image.error();
        // A picture's own text, such as a title, could name the face.
        return smallFileOf(barePixels(*image), rasterFormatOf(file.bytes) == "jpeg");
    });
}

// A host that is too busy for this draws each picture when it is first asked for.
void PictureCache::prepare(const QList<Picture> &pictures)
{
    constexpr int mostQueued = 100;
    const QMutexLocker lock(&m_mutex);
    for (const Picture &picture : pictures) {
        const QRectF crop = picture.crop.isNull() ? wholePicture : picture.crop;
        const QString key = keyOf(picture.hash, crop);
        if (m_known.contains(key) || m_queued.contains(key) || m_queued.size() >= mostQueued)
            continue;

        m_queued.insert(key);
        m_worker.start([=, this] {
            const Expected<MediaFile> file = m_packs.media(picture.hash).wait();
            // What is wrong with it is told to whoever asks for it.
            if (file && (!picture.crop.isNull() || file->bytes.size() > mostBytes))
                std::ignore = drawn(picture.hash, *file, crop);
            const QMutexLocker done(&m_mutex);
            m_queued.remove(key);
        });
    }
}

Expected<QByteArray> PictureCache::once(const QString &key, const Draw &draw)
{
    QMutexLocker lock(&m_mutex);
    while (m_underWay.contains(key))
        m_finished.wait(&m_mutex);
    if (const QByteArray *known = m_known.object(key))
        return *known;

    m_underWay.insert(key);
    lock.unlock();
    QByteArray *made = nullptr;
    const auto finish = qScopeGuard([&] {
        lock.relock();
        if (made)
            m_known.insert(key, made, made->size());
        m_underWay.remove(key);
        m_finished.wakeAll();
    });
    Expected<QByteArray> bytes = draw();
    if (bytes)
        made = new QByteArray(*bytes);
    return bytes;
}

} // namespace parlour::host
