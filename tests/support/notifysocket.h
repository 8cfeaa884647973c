// Stands in for the socket on which systemd hears from a service.
#pragma once

#include <QFile>

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace parlour::test {

class NotifySocket
{
public:
    explicit NotifySocket(const QString &where)
        : path(QFile::encodeName(where))
    {
        sockaddr_un address{.sun_family = AF_UNIX};
        qstrncpy(address.sun_path, path.constData(), sizeof address.sun_path);
        if (bind(m_descriptor, reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0)
            qFatal("%s cannot be bound.", path.constData());
        QFile::setPermissions(where, QFile::WriteOwner | QFile::WriteOther);
    }

    ~NotifySocket() { close(m_descriptor); }
    Q_DISABLE_COPY_MOVE(NotifySocket)

    /// Everything that has come so far.
    const QByteArrayList &messages()
    {
        std::array<char, 256> buffer{};
        for (ssize_t size = 0; (size = recv(m_descriptor, buffer.data(), buffer.size(), 0)) > 0;)
            m_messages.append(QByteArray(buffer.data(), size));
        return m_messages;
    }

    const QByteArray path;

private:
    const int m_descriptor = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    QByteArrayList m_messages;
};

} // namespace parlour::test
