#include "net/host/metricsserver.h"

#include "net/host/http/listener.h"
#include "net/host/monitor.h"
#include "packs/tr.h"

#include <QWebSocket>

namespace parlour::host {

MetricsServer::MetricsServer(const Database &database)
    : m_listener(std::make_unique<http::Listener>(m_limits, std::nullopt, false))
{
    m_listener->onSocket = [](QWebSocket *socket, const http::Request &) { socket->deleteLater(); };
    m_listener->onRequest = [&database](const http::Request &request) {
        const Promise<http::Response> promise;
        promise.keep(request.path == QStringList{"metrics"}
                         ? http::Response{200, "text/plain; version=0.0.4; charset=utf-8",
                                          monitor::metrics(database.unavailableFor())}
                         : http::errorResponse(
                             404, {"no-route", Tr::tr("There is nothing at this address.")}));
        return promise.reply();
    };
}

MetricsServer::~MetricsServer() = default;

Expected<quint16> MetricsServer::listen(quint16 port)
{
    if (!m_listener->listen(QHostAddress::LocalHost, port))
        return Error{m_listener->errorString()};
    return m_listener->serverPort();
}

} // namespace parlour::host
