#include "ui/kiosk/watchdog.h"

#include "ui/device/platform.h"

namespace parlour {

Watchdog::Watchdog(QObject *parent)
    : QObject(parent)
{
    const QByteArray socket = qgetenv("NOTIFY_SOCKET");
    const std::chrono::microseconds patience(qgetenv("WATCHDOG_USEC").toLongLong());
    if (socket.isEmpty())
        return;

    platform::sendDatagram(socket, "READY=1");
    connect(&m_timer, &QTimer::timeout, this,
            [socket] { platform::sendDatagram(socket, "WATCHDOG=1"); });
    if (patience.count() > 0)
        m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(patience / 3));
}

} // namespace parlour
