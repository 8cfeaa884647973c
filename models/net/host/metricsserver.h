// Serves the monitor's counts at /metrics. It has a port of its own, on loopback, so that no proxy
// in front of the host passes them on.
#pragma once

#include "net/host/limits.h"
#include "storage/database.h"

namespace parlour::host {

namespace http {
class Listener;
}

class MetricsServer
{
public:
    explicit MetricsServer(const Database &database);
    ~MetricsServer();

    /// Returns the port, which the system picks if `port` is 0.
    Expected<quint16> listen(quint16 port);

private:
    const Limits m_limits{.connections = 20};
    std::unique_ptr<http::Listener> m_listener;
};

} // namespace parlour::host
