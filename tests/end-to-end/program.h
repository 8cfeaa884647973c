// Runs one of Parlour's programs as a user would, with no display.
#pragma once

#include <QProcess>

#include <csignal>

namespace parlour::test {

struct Finished
{
    int status = -1;
    QString out;
    QString errors;
};

inline Finished runProgram(const QString &name, const QStringList &arguments,
                           const QByteArray &input = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &variable : QStringList{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(PARLOUR_BIN_DIR "/" + name, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(240000) || process.exitStatus() != QProcess::NormalExit)
        return {.errors = process.errorString()};
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

/// Returns its exit status, or -1 if the signal was the end of it.
inline int stopProcess(QProcess &process, int signal)
{
    if (process.processId() <= 0 || ::kill(pid_t(process.processId()), signal) != 0)
        return -1;
    return process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit
             ? process.exitCode()
             : -1;
}

/// The app, with a window that is on no screen, until it is stopped or this goes.
class RunningApp : public QProcess
{
public:
    explicit RunningApp(const QStringList &arguments, const QString &temporaryFolder = {})
    {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("QT_QPA_PLATFORM", "offscreen");
        variables.insert("QT_QUICK_BACKEND", "software");
        if (!temporaryFolder.isEmpty())
            variables.insert("TMPDIR", temporaryFolder);
        setProcessEnvironment(variables);
        start(PARLOUR_BIN_DIR "/parlour", arguments);
        waitForStarted();
    }

    ~RunningApp() override
    {
        kill();
        waitForFinished();
    }
};

} // namespace parlour::test
