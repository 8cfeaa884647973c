// The guest page, which is built into a host.
#include "net/host/api/routes.h"
#include "net/protocol/address.h"
#include "packs/tr.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>

namespace parlour::host {

namespace {

// Older browsers do not count a WebSocket as 'self', so it is named, if the Host header is plain.
QByteArray policyFor(const QString &origin)
{
    static const QRegularExpression plain(R"(^https?://[\w.-]+(:\d+)?\z)");
    const QByteArray socket =
        plain.match(origin).hasMatch() ? " ws" + origin.mid(4).toLatin1() : QByteArray();
    return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
           "media-src 'self'; font-src 'self'; base-uri 'none'; form-action 'none'; "
           "frame-ancestors 'none'; "
           "require-trusted-types-for 'script'; connect-src 'self'"
         + socket;
}

http::Response page(Call &call)
{
    return guestPageFor(call.request);
}

// The page is the same whether or not the room exists, so it is no way to guess codes.
http::Response guestPage(Call &call)
{
    if (protocol::codeIn(protocol::withoutPunctuation(call.parameters[0])).isEmpty())
        reject(404, "no-room", Tr::tr("A room’s code is six letters."));
    return page(call);
}

http::Response guestFile(Call &call)
{
    static const QRegularExpression plain(R"(^[\w/-]+\.(\w+)\z)");
    static const QHash<QString, QByteArray> types{{"css", "text/css; charset=utf-8"},
                                                  {"js", "text/javascript; charset=utf-8"},
                                                  {"svg", "image/svg+xml"},
                                                  {"wav", "audio/wav"},
                                                  {"woff2", "font/woff2"}};
    const QByteArray type = types.value(plain.match(call.parameters[0]).captured(1));
    const QByteArray bytes = type.isEmpty() ? type : hostFile("guest/" + call.parameters[0]);
    if (bytes.isEmpty())
        reject(404, "no-route", Tr::tr("There is nothing at this address."));

    // The same address may be another release tomorrow, so a browser asks before it reuses a file.
    const QByteArray tag =
        '"' + QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16) + '"';
    const QMap<QByteArray, QByteArray> headers{
        {"Cache-Control", "no-cache"}, {"ETag", "W/" + tag}, {"Vary", "Accept-Encoding"}};
    if (call.request.headers.value("if-none-match").contains(tag))
        return {.status = 304, .headers = headers};
    const http::Response response{200, type, bytes, headers};
    return type.startsWith("text/") ? call.packed(response) : response;
}

// A party's address is on the big screen, for guests to type.
http::Response startPage(Call &call)
{
    if (call.host.kind == HostKind::Server)
        return page(call);
    const QList<RoomListing> rooms = need(call.host.rooms.search({Millis::max() / 2}));
    if (rooms.isEmpty())
        reject(404, "no-route", Tr::tr("There is nothing at this address."));
    return {.status = 303, .headers = {{"Location", "/rooms/" + rooms.first().code.toLatin1()}}};
}

} // namespace

http::Response guestPageFor(const http::Request &request)
{
    return {200,
            "text/html; charset=utf-8",
            hostFile("guest/index.html"),
            {{"Content-Security-Policy", policyFor(request.origin)},
             {"Referrer-Policy", "no-referrer"}}};
}

QByteArray hostFile(const QString &name)
{
    QFile file(":/host/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QList<Route> fileRoutes()
{
    return {
        {"GET", "/", Access::Guests, startPage},
        {"GET", "/alone", Access::Guests, page},
        {"GET", "/rooms/{code}", Access::Guests, guestPage},
        {"GET", "/play/{key}", Access::Anyone, page},
        {"GET", "/guest/{file...}", Access::Guests, guestFile},
    };
}

} // namespace parlour::host
