#include "end-to-end/program.h"
#include "support/fixtures.h"
#include "support/notifysocket.h"
#include "support/suite.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <csignal>

using namespace parlour;
using namespace parlour::test;

class CageTest : public QObject
{
    Q_OBJECT

private slots:
    void kioskRunsUnderCageAndItsCrashIsAFailure()
    {
        if (QStandardPaths::findExecutable("cage").isEmpty())
            QSKIP("cage is not installed.");

        // cage refuses to run as root, and the build may be where others cannot read.
        const QTemporaryDir folder;
        QStringList command{folder.filePath("parlour-kiosk"), "--data-dir",
                            folder.filePath("data")};
        QVERIFY(QFile::copy(PARLOUR_BIN_DIR "/parlour", folder.filePath("parlour")));
        QVERIFY(QFile::copy(PARLOUR_SOURCE_DIR "/packaging/kiosk/parlour-kiosk", command[0]));
        if (geteuid() == 0) {
            QCOMPARE(QProcess::execute("chown", {"-R", "65534:65534", folder.path()}), 0);
            command = QStringList{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"}
                    + command;
        }

        NotifySocket systemd(folder.filePath("notify"));
        QProcess service;
        service.setEnvironment(
            {"PATH=" + folder.path() + ":/usr/bin:/bin", "HOME=" + folder.path(), "LANG=C.UTF-8",
             "XDG_RUNTIME_DIR=" + folder.path(), "WLR_BACKENDS=headless", "WLR_RENDERER=pixman",
             "WLR_LIBINPUT_NO_DEVICES=1", "QT_QUICK_BACKEND=software",
             "NOTIFY_SOCKET=" + folder.filePath("notify"), "WATCHDOG_USEC=300000"});
        service.setProcessChannelMode(QProcess::MergedChannels);
        service.start(command[0], command.mid(1));
        const bool fed = QTest::qWaitFor(
            [&] {
                return systemd.messages().count("WATCHDOG=1") >= 5
                    || service.state() == QProcess::NotRunning;
            },
            120000);

        const Finished setting =
            runProgram("parlour", {"--set-pin", "--data-dir", folder.filePath("data")}, "2468");
        const QStringList locks = QDir(folder.filePath("data")).entryList({"*.lock"});
        QVERIFY2(!locks.isEmpty(), service.readAll().constData());
        const int parlour =
            readFile(folder.filePath("data/" + locks[0])).split('\n').first().toInt();
        QVERIFY(parlour > 1 && ::kill(parlour, SIGKILL) == 0);
        QVERIFY(service.waitForFinished());

        const QByteArray log = service.readAll();
        QVERIFY2(fed && systemd.messages().startsWith("READY=1") && !log.contains(".qml"),
                 log.constData());
        QVERIFY(service.exitCode() != 0);
        VERIFY_CONTAINS(setting.errors, "Stop it first");
    }
};

PARLOUR_TEST(CageTest)
#include "tst_cage.moc"
