// Tells systemd that the app is up, and keeps telling it from this object's thread. If that thread
// hangs, the pings stop and systemd restarts the kiosk.
#pragma once

#include <QTimer>

namespace parlour {

/// It goes by NOTIFY_SOCKET and WATCHDOG_USEC, and does nothing without them. WATCHDOG_PID is not
/// heeded, as it names the script that started the compositor.
class Watchdog : public QObject
{
public:
    explicit Watchdog(QObject *parent = nullptr);

private:
    QTimer m_timer;
};

} // namespace parlour
