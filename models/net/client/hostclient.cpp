#include "net/client/hostclient.h"

#include "net/protocol/sentences.h"
#include "net/protocol/wire.h"
#include "packs/tr.h"

#include <QNetworkReply>

namespace parlour::client {

namespace {

/// A pack's largest file.
constexpr qint64 largestReply = 64 * 1024 * 1024;
constexpr int patienceMs = 15000;
constexpr char tooLarge[] = "parlourTooLarge";

} // namespace

QNetworkProxy proxyFor(const QUrl &host)
{
    const bool onInternet =
        host.scheme() == "https" && host.host().contains('.') && QHostAddress(host.host()).isNull();
    return onInternet ? QNetworkProxy::DefaultProxy : QNetworkProxy::NoProxy;
}

QString escaped(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QString connectionProblem(const QUrl &host, const QString &cause, bool certificate)
{
    const QString sentence =
        certificate
            ? Tr::tr("The connection to %1 is not safe, so nothing was sent. %2.")
            : Tr::tr(
                "%1 cannot be reached. %2. Check the address, and that you are on its network.");
    return sentence.arg(host.authority(), cause);
}

HostClient::HostClient(const QUrl &host)
    : m_host(host)
{
    m_network.setProxy(proxyFor(host));
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    m_network.setTransferTimeout(patienceMs);
    m_network.setAutoDeleteReplies(true);
}

Reply<QByteArray> HostClient::fetch(const QString &target)
{
    return send("GET", target, {});
}

Reply<QJsonObject> HostClient::ask(const QByteArray &method, const QString &target,
                                   const QJsonObject &body)
{
    return send(method, target, body.isEmpty() ? QByteArray() : json::compact(body))
        .to<QJsonObject>(this, [this](const QByteArray &bytes) -> Expected<QJsonObject> {
            const Expected<QJsonObject> object =
                bytes.isEmpty() ? QJsonObject() : protocol::parseShallow(bytes);
            return object ? object : unreadable(object.error());
        });
}

Reply<QByteArray> HostClient::send(const QByteArray &method, const QString &target,
                                   const QByteArray &body)
{
    QNetworkRequest request(QUrl(m_host.toString() + target));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setRawHeader("Accept-Encoding", "identity");
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    if (!m_token.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + QUrl::toPercentEncoding(m_token));

    QNetworkReply *reply = method == "GET" ? m_network.get(request)
                                           : m_network.sendCustomRequest(request, method, body);
    connect(reply, &QNetworkReply::readyRead, this, [reply] {
        if (reply->bytesAvailable() > largestReply) {
            reply->setProperty(tooLarge, true);
            reply->abort();
        }
    });

    const Promise<QByteArray> promise;
    connect(reply, &QNetworkReply::finished, this,
            [this, reply, promise] { promise.keep(outcomeOf(*reply)); });
    return promise.reply();
}

Expected<QByteArray> HostClient::outcomeOf(QNetworkReply &reply)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply.property(tooLarge).toBool())
        return unreadable({Tr::tr("The reply is too large.")});
    if (status == 0 || (status < 300 && reply.error() != QNetworkReply::NoError)) {
        const bool timedOut = reply.error() == QNetworkReply::OperationCanceledError;
        return Error{connectionProblem(
            m_host, timedOut ? Tr::tr("It did not answer in time") : reply.errorString(),
            reply.error() == QNetworkReply::SslHandshakeFailedError)};
    }

    const QByteArray bytes = reply.readAll();
    if (status < 300)
        return bytes;

    // A proxy answers with a page of its own, which is told by its status below.
    const Expected<QJsonObject> body = protocol::parseShallow(bytes);
    const QJsonObject error = body ? body->value("error").toObject() : QJsonObject();
    if (error["code"] == "signed-out" && !m_token.isEmpty()
        && reply.request().rawHeader("Authorization").endsWith(m_token.toLatin1()))
        emit signedOut();
    if (!error["message"].isString())
        return unreadable({Tr::tr("Its status was %1.").arg(status)});
    return Error{protocol::inOwnLanguage(error["message"].toString().left(300))};
}

Reply<QJsonArray> HostClient::gather(const QString &target, const QString &key, int most)
{
    const Promise<QJsonArray> promise;
    gatherFrom(target, {}, key, most, {}, promise);
    return promise.reply();
}

void HostClient::gatherFrom(const QString &target, const QString &after, const QString &key,
                            int most, const QJsonArray &before, const Promise<QJsonArray> &promise)
{
    const auto take = [=, this](const QJsonObject &page) {
        QJsonArray items = before;
        for (const QJsonValue &item : page[key].toArray()) {
            if (items.size() < most)
                items.append(item);
        }
        if (page["next"].isString() && items.size() > before.size() && items.size() < most)
            gatherFrom(target, page["next"].toString(), key, most, items, promise);
        else
            promise.keep(items);
    };
    const QString cursor =
        QLatin1String(target.contains('?') ? "&" : "?") + "after=" + escaped(after);
    ask("GET", after.isEmpty() ? target : target + cursor)
        .then(this, take, [promise](const Error &error) { promise.keep(error); });
}

Error HostClient::unreadable(const Error &cause) const
{
    return {Tr::tr("%1 did not answer as Parlour does. %2").arg(m_host.authority(), cause.message)};
}

} // namespace parlour::client
