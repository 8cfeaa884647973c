// A real parlour-server on loopback, with a database of its own.
#pragma once

#include "end-to-end/program.h"
#include "storage/location.h"
#include "support/wireclients.h"

namespace parlour::test {

class ServerProcess
{
public:
    explicit ServerProcess(QStringList flags = {}, const QString &sharedLocation = {})
        : location(sharedLocation.isEmpty() ? newLocation(folder) : sharedLocation)
        , m_flags(std::move(flags))
    {
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        start();
    }

    ~ServerProcess() { kill(); }

    /// On the same port as before.
    void start()
    {
        m_process.start(
            PARLOUR_BIN_DIR "/parlour-server",
            QStringList{"--listen", "127.0.0.1:" + QString::number(port), "--database", location}
                + m_flags);
        while (!m_process.canReadLine() && m_process.waitForReadyRead(60000)) {}

        const QString line = QString::fromUtf8(m_process.readLine()).trimmed();
        if (!line.startsWith("listening on "))
            qFatal("The server said: %s", qPrintable(line));
        url = line.section(' ', -1);
        port = quint16(QUrl(url).port());
    }

    /// With no chance to tidy up.
    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// Returns its exit status, or -1 if the signal was the end of it.
    int stop(int signal) { return stopProcess(m_process, signal); }

    qint64 processId() const { return m_process.processId(); }

    /// All that it has printed since the line that says where it listens.
    QString log() { return QString::fromUtf8(m_process.readAll()); }

    Finished chore(const QStringList &words, const QByteArray &input = {}) const
    {
        return runProgram("parlour-server", QStringList{"--database", location} + words, input);
    }

    const QTemporaryDir folder;
    const QString location;
    QString url;
    quint16 port = 0;

private:
    QStringList m_flags;
    QProcess m_process;
};

} // namespace parlour::test
