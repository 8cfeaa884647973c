#include "net/client/roomsocket.h"

#include "net/client/hostclient.h"
#include "net/protocol/wire.h"
#include "packs/tr.h"

#include <QCoreApplication>
#include <QLoggingCategory>
#include <QRandomGenerator>
#include <QWebSocket>

using namespace std::chrono_literals;

namespace parlour::client {

namespace {

Q_LOGGING_CATEGORY(clientLog, "parlour.client", QtWarningMsg)

constexpr quint64 largestMessage = 1024 * 1024;
constexpr Millis pulseInterval = 4s;

} // namespace

RoomSocket::RoomSocket(protocol::Destination destination)
    : m_destination(std::move(destination))
{
    connect(&m_pulse, &QTimer::timeout, this, &RoomSocket::checkPulse);
    connect(&m_retry, &QTimer::timeout, this, &RoomSocket::open);
    m_retry.setSingleShot(true);
    m_retry.start(0ms);
}

RoomSocket::~RoomSocket()
{
    discard();
}

void RoomSocket::open()
{
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, qApp);
    m_socket->setProxy(proxyFor(m_destination.host));
    m_socket->setMaxAllowedIncomingFrameSize(largestMessage);
    m_socket->setMaxAllowedIncomingMessageSize(largestMessage);

    connect(m_socket, &QWebSocket::connected, this, &RoomSocket::opened);
    connect(m_socket, &QWebSocket::textMessageReceived, this, &RoomSocket::hear);
    connect(m_socket, &QWebSocket::pong, this, [this] { m_silentPulses = 0; });
    connect(m_socket, &QWebSocket::sslErrors, this,
            [this](const QList<QSslError> &errors) { lose(errors.value(0).errorString(), true); });
    // Queued, as the reason is set after the state.
    connect(
        m_socket, &QWebSocket::stateChanged, this,
        [this, socket = m_socket](QAbstractSocket::SocketState state) {
            if (state == QAbstractSocket::UnconnectedState && socket == m_socket)
                lose(socket->errorString());
        },
        Qt::QueuedConnection);

    m_silentPulses = 0;
    m_pulse.start(pulseInterval);
    m_socket->open(m_destination.socket());
}

void RoomSocket::send(const protocol::Request &request)
{
    if (m_socket && m_socket->state() == QAbstractSocket::ConnectedState)
        m_socket->sendTextMessage(protocol::encode(request));
}

void RoomSocket::renew()
{
    if (!m_answered || (!m_socket && !m_retry.isActive()))
        return;
    m_failures = 0;
    lose({});
}

void RoomSocket::close()
{
    m_retry.stop();
    discard();
}

void RoomSocket::hear(const QString &frame)
{
    const Expected<QJsonObject> message = protocol::parseShallow(frame.toUtf8());
    if (!message) {
        qCInfo(clientLog).noquote()
            << "Skipped a message from the host:" << message.error().message;
        return;
    }
    m_answered = true;
    m_silentPulses = 0;
    if (message->value("type") == protocol::Welcome::type)
        m_failures = 0;
    emit heard(*message);
}

void RoomSocket::checkPulse()
{
    if (++m_silentPulses > 3)
        lose(Tr::tr("It did not answer in time"));
    else if (m_silentPulses > 1 && m_socket->state() == QAbstractSocket::ConnectedState)
        m_socket->ping();
}

void RoomSocket::lose(const QString &cause, bool certificate)
{
    discard();
    if (!m_answered) {
        emit failed(connectionProblem(m_destination.host, cause, certificate));
        return;
    }

    // Spread out, so that a restarted server is not met by everyone at once.
    const Millis wait = 100ms * (1 << std::min(m_failures++, 5));
    m_retry.start(wait + Millis(QRandomGenerator::global()->bounded(int(wait.count()))));
    emit dropped();
}

void RoomSocket::discard()
{
    m_pulse.stop();
    QWebSocket *socket = std::exchange(m_socket, nullptr);
    if (!socket)
        return;

    socket->disconnect(this);
    socket->flush();
    // close() writes its goodbye even to a socket that is still connecting.
    QTimer::singleShot(0ms, socket, [socket] {
        if (socket->state() == QAbstractSocket::ConnectedState)
            socket->close();
        else
            socket->abort();
    });
    QTimer::singleShot(2s, socket, &QObject::deleteLater);
}

} // namespace parlour::client
