// Pictures and sounds. A hash or a match's id is its own key: only those who were shown it know it.
#include "authoring/pictures.h"
#include "net/host/api/routes.h"
#include "packs/tr.h"

#include <QBuffer>

namespace parlour::host {

namespace {

constexpr QSize drawnSize(768, 768);

// Somebody's own photos must not linger in a proxy, or on a guest's phone.
http::Response mediaResponse(const QByteArray &bytes, bool builtIn)
{
    const QByteArray format = rasterFormatOf(bytes);
    const QByteArray type =
        isWav(bytes) ? "audio/wav" : "image/" + (format.isEmpty() ? QByteArray("svg+xml") : format);
    const char *caching = builtIn ? "public, max-age=31536000, immutable" : "private, max-age=3600";
    return {200, type, bytes, {{"Cache-Control", caching}}};
}

MediaFile mediaFor(const Call &call, const QString &hash)
{
    MediaFile file = need(call.host.packs.media(hash));
    if (file.bytes.isEmpty())
        reject(404, "no-media", Tr::tr("There is no such file."));
    return file;
}

/// Nothing of the file but these pixels is sent.
QByteArray drawAsPng(const MediaFile &file, const QRectF &crop)
{
    const Expected<QImage> picture = decodePicture(
        file.bytes, file.builtIn ? Origin::BuiltIn : Origin::Outside, drawnSize, crop);
    if (!picture)
        reject(404, "no-media", picture.error().message);

    // A picture's own text, such as a title, could name the face.
    QBuffer buffer;
    barePixels(*picture).save(&buffer, "png");
    return buffer.data();
}

QByteArray remembered(const Call &call, const QString &key, const std::function<QByteArray()> &draw)
{
    QMutexLocker lock(&call.host.drawnMutex);
    if (const QByteArray *known = call.host.drawn.object(key))
        return *known;

    lock.unlock();
    QByteArray bytes = draw();
    lock.relock();
    call.host.drawn.insert(key, new QByteArray(bytes), bytes.size());
    return bytes;
}

http::Response serveMedia(Call &call)
{
    const QString hash = call.parameters[0];
    const MediaFile file = mediaFor(call, hash);
    const bool redraw =
        call.query("as") == "raster" && !isWav(file.bytes) && rasterFormatOf(file.bytes).isEmpty();
    const QByteArray tag =
        '"' + hash.toLatin1() + (redraw ? QByteArray("-raster") : QByteArray()) + '"';

    http::Response response =
        mediaResponse(redraw ? remembered(call, hash,
                                          [&] {
                                              return drawAsPng(file, {0, 0, 1, 1});
                                          })
                             : file.bytes,
                      file.builtIn);
    response.headers.insert("ETag", tag);
    if (call.request.headers.value("if-none-match").contains(tag))
        return {.status = 304, .headers = response.headers};
    return response;
}

// The stored log decides, so a ticket works on any server, and only once its view is committed.
http::Response servePicture(Call &call)
{
    if (!need(call.host.matches.isReplayable(call.parameters[0])))
        reject(404, "no-media", Tr::tr("There is no such picture."));
    const auto draw = [&] {
        const std::optional<SavedMatch> saved = need(call.host.matches.find(call.parameters[0]));
        std::optional<Picture> picture;
        if (saved) {
            if (const auto match =
                    Match::replay(saved->header.setup, saved->header.pack, saved->log))
                picture = match->game().picture(call.parameters[1]);
        }
        if (!picture)
            reject(404, "no-media", Tr::tr("There is no such picture."));
        return drawAsPng(mediaFor(call, picture->hash), picture->crop);
    };
    return mediaResponse(remembered(call, call.parameters.join('/'), draw), false);
}

} // namespace

QList<Route> mediaRoutes()
{
    return {
        {"GET", "/media/{hash}", Access::Guests, serveMedia},
        {"GET", "/matches/{id}/pictures/{ticket}", Access::Guests, servePicture},
    };
}

} // namespace parlour::host
