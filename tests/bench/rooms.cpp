// bench-rooms [ROOMS]: what a real parlour-server spends on rooms of Tic-tac-toe, two sockets each,
// with every move committed.
#include "end-to-end/server.h"
#include "server/eventloop.h"
#include "support/crowd.h"
#include "support/fixtures.h"

#include <QCoreApplication>
#include <QDir>
#include <QTimer>

#include <sys/resource.h>

using namespace parlour::test;
using namespace std::chrono_literals;

namespace {

double cpuMicroseconds(const ServerProcess &server)
{
    timespec time{};
    clockid_t clock = 0;
    clock_getcpuclockid(pid_t(server.processId()), &clock);
    clock_gettime(clock, &time);
    return double(time.tv_sec) * 1e6 + double(time.tv_nsec) / 1e3;
}

double mebibytes(const ServerProcess &server, const QString &line)
{
    const QString status =
        QString::fromLatin1(readFile(QString("/proc/%1/status").arg(server.processId())));
    return status.section(line + ':', 1).simplified().section(' ', 0, 0).toDouble() / 1024;
}

void finish(const Crowd &crowd)
{
    while (!crowd.isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void playFor(std::chrono::milliseconds duration)
{
    QEventLoop loop;
    QTimer::singleShot(duration, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void measureLatency(const Crowd &crowd, const char *what, std::chrono::seconds duration)
{
    const qsizetype before = crowd.latencies().size();
    playFor(duration);
    QList<double> times = crowd.latencies().mid(before);
    std::ranges::sort(times);
    std::printf("  %s: %lld moves a second, p50 %.1f ms, p99 %.1f ms\n", what,
                times.size() / duration.count(), times[times.size() / 2],
                times[times.size() * 99 / 100]);
}

/// Sign-ins for as long as it lives, eight at a time, from ever new addresses.
class SignInFlood : public QObject
{
public:
    explicit SignInFlood(quint16 port)
    {
        for (int line = 0; line < 8; ++line) {
            HttpLine &http = *m_lines.emplace_back(std::make_unique<HttpLine>(port));
            connect(&http.socket, &QTcpSocket::readyRead, this, [this, &http] {
                http.socket.readAll();
                ask(http);
            });
            ask(http);
        }
    }

private:
    void ask(HttpLine &http)
    {
        const QByteArray body = "credentials[email]=a@example.org&credentials[password]=wrong";
        ++m_asked;
        http.write("POST /sign-in HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 10.9."
                   + QByteArray::number(m_asked / 250 % 250) + '.'
                   + QByteArray::number(m_asked % 250)
                   + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
    }

    std::vector<std::unique_ptr<HttpLine>> m_lines;
    int m_asked = 0;
};

} // namespace

int main(int argc, char **argv)
{
    parlour::useLoopForManySockets();
    const QCoreApplication application(argc, argv);
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);

    const int rooms = std::max(1, QCoreApplication::arguments().value(1, "1000").toInt());
    const ServerProcess server({"--behind-proxy"});
    const double empty = mebibytes(server, "VmRSS");
    Crowd crowd(server.port, rooms);

    const double before = cpuMicroseconds(server);
    crowd.play(1);
    finish(crowd);
    std::printf("%d sockets: %.0f µs of CPU a move, peak memory %.0f MiB, %.1f KiB a socket\n",
                2 * rooms, (cpuMicroseconds(server) - before) / crowd.movesSeen(),
                mebibytes(server, "VmHWM"),
                (mebibytes(server, "VmHWM") - empty) * 1024 / (2 * rooms));

    // Every room is dealt at once at the start, so that is waited out. From then on, matches end
    // and begin all the time.
    crowd.play(1'000'000, 2000);
    playFor(5s);
    measureLatency(crowd, "paced", 30s);
    const SignInFlood flood(server.port);
    measureLatency(crowd, "in a flood of sign-ins", 30s);
    return 0;
}
