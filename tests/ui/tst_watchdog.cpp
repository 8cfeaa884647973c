#include "support/notifysocket.h"
#include "support/suite.h"
#include "ui/kiosk/watchdog.h"

#include <QTemporaryDir>
#include <QThread>

using namespace parlour;
using namespace parlour::test;

class WatchdogTest : public QObject
{
    Q_OBJECT

private slots:
    void pingsStopWhileTheGuiThreadHangs()
    {
        const QTemporaryDir folder;
        NotifySocket systemd(folder.filePath("notify"));
        qputenv("NOTIFY_SOCKET", systemd.path);
        qputenv("WATCHDOG_USEC", "30000");

        const Watchdog watchdog;
        QTRY_VERIFY(systemd.messages().count("WATCHDOG=1") >= 3);
        QCOMPARE(systemd.messages().first(), "READY=1");

        const qsizetype before = systemd.messages().size();
        QThread::msleep(300);
        QCOMPARE(systemd.messages().size(), before);
        QTRY_VERIFY(systemd.messages().size() > before);
    }
};

PARLOUR_TEST(WatchdogTest)
#include "tst_watchdog.moc"
