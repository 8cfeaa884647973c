// The WebSocket to a room. It notices when it has gone dead and, once a host has answered, connects
// again by itself for as long as it takes.
#pragma once

#include "net/protocol/address.h"
#include "net/protocol/messages.h"

#include <QTimer>

class QWebSocket;

namespace parlour::client {

class RoomSocket : public QObject
{
    Q_OBJECT

public:
    explicit RoomSocket(protocol::Destination destination);
    ~RoomSocket() override;

    /// Does nothing while the connection is down.
    void send(const protocol::Request &request);

    /// Connects anew at once. After a sleep, the old connection may be dead without a sign.
    void renew();
    /// Ends it for good. What has been sent is given a moment to get out.
    void close();

signals:
    /// Time for a hello.
    void opened();
    void heard(const QJsonObject &message);
    void dropped();
    /// The first connection could not be made. Nothing more is tried.
    void failed(const QString &problem);

private:
    void open();
    void hear(const QString &frame);
    void checkPulse();
    void lose(const QString &cause, bool certificate = false);
    void discard();

    protocol::Destination m_destination;
    QWebSocket *m_socket = nullptr;
    QTimer m_pulse;
    QTimer m_retry;
    int m_silentPulses = 0;
    int m_failures = 0;
    bool m_answered = false;
};

} // namespace parlour::client
