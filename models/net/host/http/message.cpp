#include "net/host/http/message.h"

#include "net/host/monitor.h"

namespace parlour::host::http {

QByteArray Response::head(bool keepAlive) const
{
    static const QHash<int, QByteArray> reasons{{200, "OK"},
                                                {201, "Created"},
                                                {204, "No Content"},
                                                {303, "See Other"},
                                                {304, "Not Modified"},
                                                {400, "Bad Request"},
                                                {401, "Unauthorized"},
                                                {403, "Forbidden"},
                                                {404, "Not Found"},
                                                {405, "Method Not Allowed"},
                                                {408, "Request Timeout"},
                                                {413, "Content Too Large"},
                                                {429, "Too Many Requests"},
                                                {431, "Request Header Fields Too Large"},
                                                {503, "Service Unavailable"}};

    QMap<QByteArray, QByteArray> all{
        {"Cache-Control", "no-store"},
        {"Connection", keepAlive ? QByteArray("keep-alive") : QByteArray("close")},
        {"Content-Security-Policy", "default-src 'none'; sandbox"},
        {"X-Content-Type-Options", "nosniff"}};
    if (status != 204 && status != 304)
        all.insert("Content-Length", QByteArray::number(body.size()));
    if (!contentType.isEmpty())
        all.insert("Content-Type", contentType);
    all.insert(headers);

    QByteArray text =
        "HTTP/1.1 " + QByteArray::number(status) + ' ' + reasons.value(status) + "\r\n";
    for (auto header = all.cbegin(); header != all.cend(); ++header)
        text += header.key() + ": " + header.value() + "\r\n";
    return text + "\r\n";
}

Response jsonResponse(int status, const QJsonObject &body)
{
    return {status, "application/json; charset=utf-8", json::compact(body)};
}

Response errorResponse(int status, const Refusal &why)
{
    monitor::noteRefusal(why);
    Response response = jsonResponse(
        status, {{"error", QJsonObject{{"code", why.code}, {"message", why.message}}}});
    if (status == 401)
        response.headers.insert("WWW-Authenticate", "Bearer");
    if (status == 429 || status == 503)
        response.headers.insert("Retry-After", "5");
    return response;
}

} // namespace parlour::host::http
