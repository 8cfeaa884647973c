#include "net/host/http/connection.h"

#include "net/host/monitor.h"
#include "packs/tr.h"

#include <QSslSocket>

using namespace std::chrono_literals;

namespace parlour::host::http {

namespace {

/// Closing with unread input would reset the connection, and the client might never see the
/// refusal.
constexpr Millis linger = 1s;

} // namespace

qint64 unsentBytes(const QTcpSocket &socket)
{
    const auto *secure = qobject_cast<const QSslSocket *>(&socket);
    return socket.bytesToWrite() + (secure ? secure->encryptedBytesToWrite() : 0);
}

Connection::Connection(QTcpSocket *socket, const Limits &limits)
    : QObject(socket)
    , m_socket(socket)
    , m_limits(limits)
{
    connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
    connect(socket, &QTcpSocket::bytesWritten, this, &Connection::written);
    if (auto *secure = qobject_cast<QSslSocket *>(socket))
        connect(secure, &QSslSocket::encryptedBytesWritten, this, &Connection::written);
    connect(socket, &QTcpSocket::disconnected, this, [socket] { socket->deleteLater(); });
    connect(&m_timer, &QTimer::timeout, this, &Connection::timeOut);
    m_timer.start(limits.idleConnection);
}

void Connection::read()
{
    if (m_state == State::Closing)
        m_socket->skip(m_socket->bytesAvailable());
    while (m_state == State::Reading && m_socket->bytesAvailable() > m_peeked && readMore()) {}
}

// Returns whether there is any point in going on with the bytes that are there.
bool Connection::readMore()
{
    using Progress = RequestReader::State;
    if (!m_reader) {
        m_reader = std::make_unique<RequestReader>(m_limits);
        m_timer.start(m_limits.wholeRequest);
    }

    const Progress before = m_reader->state();
    m_peeked += m_reader->feed(m_socket->peek(m_socket->bytesAvailable()).mid(m_peeked));
    const Progress progress = m_reader->state();
    if (progress != Progress::Header && progress != Progress::Upgrade)
        m_socket->skip(std::exchange(m_peeked, 0));

    if (progress == Progress::Failed) {
        refuse(m_reader->failure());
    } else if (progress == Progress::Upgrade) {
        m_state = State::Answering;
        m_timer.stop();
        m_socket->disconnect(this);
        deleteLater();
        emit upgraded(m_reader->request());
    } else if (progress == Progress::Complete) {
        m_state = State::Answering;
        m_timer.stop();
        emit requested(m_reader->request());
    } else if (progress != before
               && m_reader->request().headers.value("expect").toLower() == "100-continue") {
        m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
    }
    return progress != before;
}

void Connection::respond(const Response &response)
{
    monitor::noteResponse(response.status);
    const Request request = std::exchange(m_reader, nullptr)->request();
    m_state = request.keepAlive ? State::Writing : State::Closing;
    m_timer.start(m_limits.idleConnection);

    m_socket->write(response.head(request.keepAlive));
    if (request.method != "HEAD")
        m_socket->write(response.body);
    if (!request.keepAlive)
        m_socket->disconnectFromHost();
}

void Connection::refuse(const Response &response)
{
    monitor::noteResponse(response.status);
    m_state = State::Closing;
    m_timer.start(linger);
    m_socket->write(response.head(false) + response.body);
}

// The next request waits until this response has gone, so a client that never reads holds only one.
void Connection::written()
{
    if (m_state == State::Writing || m_socket->state() == QAbstractSocket::ClosingState)
        m_timer.start(m_limits.idleConnection);
    if (m_state == State::Writing && unsentBytes(*m_socket) == 0) {
        m_state = State::Reading;
        read();
    }
}

void Connection::timeOut()
{
    if (m_state == State::Reading && m_reader) {
        refuse(errorResponse(408, {"too-slow", Tr::tr("The request took too long to arrive.")}));
        return;
    }
    m_socket->abort();
    m_socket->deleteLater();
}

} // namespace parlour::host::http
