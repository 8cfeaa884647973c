#include "net/host/http/listener.h"

#include "net/host/http/connection.h"
#include "net/host/monitor.h"
#include "packs/tr.h"

#include <QNetworkProxy>
#include <QSslSocket>
#include <QWebSocket>

namespace parlour::host::http {

namespace {

/// Past a limit, so many more are told why. The rest are dropped unanswered.
constexpr int refusalsAtOnce = 64;

/// An IPv6 subscriber has a whole /64 to pick addresses from.
QString networkOf(const QHostAddress &address)
{
    bool isIPv4 = false;
    const quint32 ipv4 = address.toIPv4Address(&isIPv4);
    if (isIPv4)
        return QHostAddress(ipv4).toString();

    Q_IPV6ADDR bytes = address.toIPv6Address();
    std::fill(bytes.c + 8, bytes.c + 16, 0);
    return QHostAddress(bytes).toString();
}

QString endOf(const auto &socket)
{
    return socket.peerAddress().toString() + ' ' + QString::number(socket.peerPort());
}

} // namespace

Listener::Listener(const Limits &limits, std::optional<QSslConfiguration> tls, bool behindProxy)
    : m_limits(limits)
    , m_tls(std::move(tls))
    , m_behindProxy(behindProxy)
{
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(1024);
    m_webSockets.setHandshakeTimeout(limits.wholeRequest);
    connect(&m_webSockets, &QWebSocketServer::newConnection, this, &Listener::endHandshakes);

    // Qt stops accepting when the process runs out of files.
    connect(this, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(std::chrono::seconds(1), this, &QTcpServer::resumeAccepting);
    });
}

// The sockets count themselves out as they go, so they must go before the counts do.
Listener::~Listener()
{
    qDeleteAll(findChildren<QTcpSocket *>(Qt::FindDirectChildrenOnly));
}

void Listener::incomingConnection(qintptr descriptor)
{
    QTcpSocket *socket = m_tls ? new QSslSocket(this) : new QTcpSocket(this);
    socket->setSocketDescriptor(descriptor);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(qint64(2) * (m_limits.header + m_limits.body));

    const std::optional<Response> refusal = countIn(socket);
    if (m_connections > m_limits.connections + refusalsAtOnce
        || m_byAddress.value(networkOf(socket->peerAddress()))
               > m_limits.connectionsPerAddress + refusalsAtOnce) {
        delete socket;
        return;
    }
    if (auto *secure = qobject_cast<QSslSocket *>(socket)) {
        secure->setSslConfiguration(*m_tls);
        secure->startServerEncryption();
    }

    auto *connection = new Connection(socket, m_limits);
    connect(connection, &Connection::requested, this,
            [this, connection, socket](const Request &request) {
                onRequest(withSender(request, *socket))
                    .then(connection, [connection](const Response &response) {
                        connection->respond(response);
                    });
            });
    connect(connection, &Connection::upgraded, this, [this, socket](const Request &request) {
        beginHandshake(socket, withSender(request, *socket));
    });
    if (refusal)
        connection->refuse(*refusal);
}

// Behind a proxy all connections have its address, and limiting each client's is the proxy's job.
std::optional<Response> Listener::countIn(QTcpSocket *socket)
{
    const QString address = networkOf(socket->peerAddress());
    const int share = m_behindProxy ? 0 : 1;
    ++m_connections;
    m_byAddress[address] += share;
    connect(socket, &QObject::destroyed, this,
            [this, address, share, end = endOf(*socket),
             counted = std::make_shared<monitor::Counted>(monitor::Gauge::Connections)] {
                --m_connections;
                if ((m_byAddress[address] -= share) == 0)
                    m_byAddress.remove(address);
                if (!m_handshakes.value(end).socket)
                    m_handshakes.remove(end);
            });

    if (m_byAddress[address] > m_limits.connectionsPerAddress)
        return errorResponse(
            429, {"too-many", Tr::tr("There are too many connections from your network.")});
    if (m_connections > m_limits.connections)
        return errorResponse(503, {"busy", Tr::tr("The host is full. Try again in a while.")});
    return std::nullopt;
}

Request Listener::withSender(Request request, const QTcpSocket &socket) const
{
    // Only the last entry is the proxy's own word.
    const QHostAddress forwarded(
        QString::fromLatin1(request.headers.value("x-forwarded-for").split(',').last().trimmed()));
    request.address =
        networkOf(m_behindProxy && !forwarded.isNull() ? forwarded : socket.peerAddress());

    const bool secure =
        m_tls || (m_behindProxy && request.headers.value("x-forwarded-proto") == "https");
    const QUrl origin(QLatin1String(secure ? "https://" : "http://")
                      + QString::fromLatin1(request.headers.value("host")));
    if (origin.isValid() && !origin.host().isEmpty())
        request.origin = origin.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery
                                         | QUrl::RemoveFragment | QUrl::FullyEncoded);
    return request;
}

void Listener::beginHandshake(QTcpSocket *socket, const Request &request)
{
    m_handshakes.insert(endOf(*socket), {socket, request});
    m_webSockets.handleConnection(socket);
    QMetaObject::invokeMethod(socket, &QTcpSocket::readyRead, Qt::QueuedConnection);
}

void Listener::endHandshakes()
{
    while (QWebSocket *webSocket = m_webSockets.nextPendingConnection()) {
        const Handshake handshake = m_handshakes.take(endOf(*webSocket));
        if (!handshake.socket) {
            webSocket->deleteLater();
            continue;
        }
        handshake.socket->setParent(webSocket);
        onSocket(webSocket, handshake.request);
    }
}

} // namespace parlour::host::http
