#include "server/eventloop.h"

#include <QCoreApplication>

#ifdef Q_OS_LINUX

#include <QAbstractEventDispatcher>
#include <QSocketNotifier>

#include <set>
#include <span>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace parlour {

namespace {

class EpollDispatcher final : public QAbstractEventDispatcher
{
public:
    EpollDispatcher()
    {
        epoll_event event{EPOLLIN, {.fd = m_bell}};
        if (epoll_ctl(m_epoll, EPOLL_CTL_ADD, m_bell, &event) != 0)
            qFatal("epoll: %s", strerror(errno));
    }

    ~EpollDispatcher() override
    {
        close(m_bell);
        close(m_epoll);
    }

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override
    {
        m_interrupted = false;
        emit awake();
        QCoreApplication::sendPostedEvents();
        for (const int descriptor : std::exchange(m_changed, {}))
            tellKernel(descriptor);

        const bool waits = flags.testFlag(QEventLoop::WaitForMoreEvents) && !m_interrupted;
        if (waits)
            emit aboutToBlock();
        std::array<epoll_event, 512> events;
        const int count =
            epoll_wait(m_epoll, events.data(), events.size(), waits ? untilNextTimer() : 0);
        for (const epoll_event &event : std::span(events).first(size_t(std::max(count, 0))))
            deliver(event);
        return fireTimers() || count > 0;
    }

    void wakeUp() override
    {
        if (!m_rung.exchange(true))
            eventfd_write(m_bell, 1);
    }

    void interrupt() override
    {
        m_interrupted = true;
        wakeUp();
    }

    void registerSocketNotifier(QSocketNotifier *notifier) override { watch(*notifier, notifier); }
    void unregisterSocketNotifier(QSocketNotifier *notifier) override { watch(*notifier, nullptr); }

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject *object) override
    {
        const std::chrono::milliseconds period(interval);
        const Timer timer{object, period, type, Clock::now() + period};
        m_timers.insert(id, timer);
        m_timersOf.insert(object, id);
        m_due.emplace(timer.due, id);
    }

    bool unregisterTimer(int id) override
    {
        if (!m_timers.contains(id))
            return false;
        const Timer timer = m_timers.take(id);
        m_timersOf.remove(timer.object, id);
        m_due.erase({timer.due, id});
        return true;
    }

    bool unregisterTimers(QObject *object) override
    {
        const QList<int> ids = m_timersOf.values(object);
        for (const int id : ids)
            unregisterTimer(id);
        return !ids.isEmpty();
    }

    QList<TimerInfo> registeredTimers(QObject *object) const override
    {
        QList<TimerInfo> timers;
        for (const int id : m_timersOf.values(object))
            timers.emplace_back(id, int(m_timers[id].period.count()), m_timers[id].type);
        return timers;
    }

    int remainingTime(int id) override
    {
        return m_timers.contains(id) ? millisecondsUntil(m_timers[id].due) : -1;
    }

private:
    using Clock = std::chrono::steady_clock;

    /// In the order of QSocketNotifier::Type.
    static constexpr std::array<quint32, 3> eventFor{EPOLLIN, EPOLLOUT, EPOLLPRI};

    struct Socket
    {
        std::array<QSocketNotifier *, 3> notifiers{};
        /// What the kernel has been asked for.
        quint32 events = 0;
    };

    struct Timer
    {
        QObject *object = nullptr;
        std::chrono::milliseconds period{0};
        Qt::TimerType type = Qt::PreciseTimer;
        Clock::time_point due;
    };

    // A socket's wish to write usually ends within the turn, so changes wait until its end. One
    // that is no longer watched at all may be closed next, and its number used again.
    void watch(const QSocketNotifier &which, QSocketNotifier *notifier)
    {
        const int descriptor = int(which.socket());
        Socket &socket = m_sockets[descriptor];
        socket.notifiers[which.type()] = notifier;
        if (std::ranges::count(socket.notifiers, nullptr) == 3)
            tellKernel(descriptor);
        else
            m_changed.append(descriptor);
    }

    void tellKernel(int descriptor)
    {
        Socket &socket = m_sockets[descriptor];
        epoll_event wanted{0, {.fd = descriptor}};
        for (size_t type = 0; type < eventFor.size(); ++type)
            wanted.events |= socket.notifiers[type] ? eventFor[type] : 0;
        if (wanted.events == socket.events)
            return;
        const int change = socket.events == 0 ? EPOLL_CTL_ADD
                         : wanted.events == 0 ? EPOLL_CTL_DEL
                                              : EPOLL_CTL_MOD;
        socket.events = wanted.events;
        if (epoll_ctl(m_epoll, change, descriptor, &wanted) != 0 && change != EPOLL_CTL_DEL)
            qWarning("epoll: %s", strerror(errno));
    }

    // Each handler may change what is watched, so every notifier is looked up afresh.
    void deliver(const epoll_event &event)
    {
        const int descriptor = event.data.fd;
        if (descriptor == m_bell) {
            eventfd_t rings = 0;
            eventfd_read(m_bell, &rings);
            m_rung = false;
            return;
        }
        for (size_t type = 0; type < eventFor.size(); ++type) {
            QSocketNotifier *notifier = m_sockets.value(descriptor).notifiers[type];
            if (notifier && (event.events & (eventFor[type] | EPOLLHUP | EPOLLERR))) {
                QEvent activation(QEvent::SockAct);
                QCoreApplication::sendEvent(notifier, &activation);
            }
        }
    }

    static int millisecondsUntil(Clock::time_point time)
    {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(time - Clock::now());
        return int(std::clamp<qint64>(left.count(), 0, std::numeric_limits<int>::max()));
    }

    int untilNextTimer() const
    {
        return m_due.empty() ? -1 : millisecondsUntil(m_due.begin()->first);
    }

    // Each fires once in a turn at most, and does not make up for turns that it has missed.
    bool fireTimers()
    {
        bool fired = false;
        for (const auto now = Clock::now(); !m_due.empty() && m_due.begin()->first < now;) {
            const int id = m_due.extract(m_due.begin()).value().second;
            Timer &timer = m_timers[id];
            timer.due = now + timer.period;
            m_due.emplace(timer.due, id);
            QTimerEvent tick(id);
            QCoreApplication::sendEvent(timer.object, &tick);
            fired = true;
        }
        return fired;
    }

    const int m_epoll = epoll_create1(EPOLL_CLOEXEC);
    /// Other threads ring it.
    const int m_bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    std::atomic_bool m_rung = false;
    std::atomic_bool m_interrupted = false;

    QHash<int, Socket> m_sockets;
    QList<int> m_changed;

    QHash<int, Timer> m_timers;
    QMultiHash<QObject *, int> m_timersOf;
    std::set<std::pair<Clock::time_point, int>> m_due;
};

} // namespace

void useLoopForManySockets()
{
    // The other threads need nothing of GLib's.
    qputenv("QT_NO_GLIB", "1");
    QCoreApplication::setEventDispatcher(new EpollDispatcher);
}

} // namespace parlour

#else

void parlour::useLoopForManySockets() {}

#endif
