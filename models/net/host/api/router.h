// Finds a request's route, and runs it on a worker thread with its sign-in and its body read.
#pragma once

#include "net/host/api/routes.h"
#include "tables/clock.h"

#include <QThreadPool>

namespace parlour::host {

class Router
{
public:
    Router(HostServices &host, Clock &clock);
    /// Drops the requests that are waiting, and finishes those that have begun.
    ~Router();

    Reply<http::Response> serve(const http::Request &request);

    /// For other work that waits for the database.
    void offload(std::function<void()> work);

private:
    struct Workers
    {
        /// Counts a request in, unless there are too many.
        bool admit(const QString &address);
        void release(const QString &address);

        int most = 0;
        int mostPerAddress = 0;
        QMutex mutex;
        int queued = 0;
        QHash<QString, int> byAddress;
        QThreadPool threads;
    };
    using Answer = std::function<void(http::Response)>;

    void dispatch(const http::Request &request, const Answer &answer);
    void queue(const Route &route, const Call &call, const Answer &answer);

    HostServices &m_host;
    Clock &m_clock;
    Workers m_quick;
    Workers m_hashing;
};

} // namespace parlour::host
