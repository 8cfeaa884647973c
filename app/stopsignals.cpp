#include "stopsignals.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace parlour {

#ifdef Q_OS_UNIX

// A handler may do next to nothing, so it only wakes the event loop through a pipe.
void stopCleanlyOnSignals()
{
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, [] { QCoreApplication::exit(); });

    const auto wake = [](int) { [[maybe_unused]] const ssize_t written = write(ends[1], "", 1); };
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, wake);
    // nohup has asked for a closed terminal to be ignored.
    if (std::signal(SIGHUP, wake) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
}

#else

// Windows runs the handler on a thread of its own.
void stopCleanlyOnSignals()
{
    std::signal(SIGINT, [](int) {
        QMetaObject::invokeMethod(
            qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    });
}

#endif

} // namespace parlour
