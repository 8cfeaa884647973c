// The server's own event loop. It must be in place before the application is made, so this is a
// program of its own.
#include "server/eventloop.h"

#include <QAbstractEventDispatcher>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <vector>

using namespace std::chrono_literals;

class EventLoopTest : public QObject
{
    Q_OBJECT

    /// Unlike QTRY_VERIFY it blocks, so a wake-up that is lost fails the test.
    static bool runUntil(const std::function<bool()> &done)
    {
        QTimer patience;
        patience.setSingleShot(true);
        patience.start(20s);
        while (!done() && patience.isActive())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return patience.isActive();
    }

private slots:
    void isNotOneOfQts()
    {
        QCOMPARE(QAbstractEventDispatcher::instance()->metaObject()->className(),
                 "QAbstractEventDispatcher");
    }

    void timersFireInOrderAndNotOnceStopped()
    {
        QString fired;
        auto doomed = std::make_unique<QObject>();
        QTimer::singleShot(1ms, Qt::PreciseTimer, this, [&] {
            fired += 'a';
            doomed.reset();
        });
        QTimer::singleShot(2ms, Qt::PreciseTimer, doomed.get(), [&] { fired += 'x'; });
        QTimer::singleShot(3ms, Qt::PreciseTimer, this, [&] { fired += 'b'; });
        QVERIFY(runUntil([&] { return fired.size() > 1; }));
        QCOMPARE(fired, "ab");
    }

    void repeatingTimerDoesNotMakeUpForMissedTurns()
    {
        QTimer timer;
        const QSignalSpy ticks(&timer, &QTimer::timeout);
        timer.start(1ms);
        QThread::msleep(20);
        QCoreApplication::processEvents();
        QCOMPARE(ticks.size(), 1);
        QVERIFY(runUntil([&] { return ticks.size() == 3; }));
    }

    void anotherThreadWakesIt()
    {
        int heard = 0;
        const std::unique_ptr<QThread> thread(QThread::create([&] {
            for (int call = 0; call < 500; ++call)
                QMetaObject::invokeMethod(
                    this, [&] { ++heard; }, Qt::BlockingQueuedConnection);
        }));
        QEventLoop loop;
        connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
        QTimer::singleShot(20s, &loop, [&] { loop.exit(1); });
        thread->start();
        QCOMPARE(loop.exec(), 0);
        QCOMPARE(heard, 500);
        thread->wait();
    }

    // Each wave gets the numbers of the last one's sockets, and sends more than a buffer holds.
    void socketsEchoWhileTheirNumbersAreUsedAgain()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, this, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket,
                    [socket] { socket->write(socket->readAll()); });
            connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        });

        for (char wave = 'a'; wave < 'e'; ++wave) {
            const QByteArray sent(1 << 20, wave);
            std::vector<QTcpSocket> clients(20);
            for (QTcpSocket &client : clients) {
                client.connectToHost(server.serverAddress(), server.serverPort());
                client.write(sent);
            }
            for (QTcpSocket &client : clients) {
                QVERIFY(runUntil([&] { return client.bytesAvailable() == sent.size(); }));
                QVERIFY(client.readAll() == sent);
            }
        }
    }
};

int main(int argc, char **argv)
{
    parlour::useLoopForManySockets();
    const QCoreApplication application(argc, argv);
    EventLoopTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "main.moc"
