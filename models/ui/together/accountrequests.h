// What the forms ask of a server: to use it, and all that is done with an account there.
#pragma once

#include "net/client/hostclient.h"

#include <QObject>

namespace parlour {

class Server;

class AccountRequests : public QObject
{
    Q_OBJECT
    /// A request is under way. It ends in succeeded() or failed().
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)

public:
    explicit AccountRequests(Server &server);

    bool busy() const { return m_busy; }

    Q_INVOKABLE void connectTo(const QString &address);
    /// Signs out, and forgets the server. The decks that came from it stay.
    Q_INVOKABLE void forget();

    // One that would send a password unencrypted to another machine waits for consent() first.
    Q_INVOKABLE void signUp(const QString &name, const QString &email, const QString &password,
                            const QString &again);
    Q_INVOKABLE void signIn(const QString &email, const QString &password);
    Q_INVOKABLE void changePassword(const QString &old, const QString &password,
                                    const QString &again);
    Q_INVOKABLE void deleteAccount(const QString &password);
    Q_INVOKABLE void consent(bool given);

    Q_INVOKABLE void rename(const QString &name);
    Q_INVOKABLE void signOut();

signals:
    void busyChanged();
    void succeeded(const QString &message);
    void failed(const QString &message);
    void consentNeeded();

private:
    void setBusy(bool busy);
    template<typename T>
    void await(const Reply<T> &reply, std::function<void(const T &)> onValue);
    void withPassword(const std::function<void()> &send);
    bool acceptNewPassword(const QString &password, const QString &again);
    void startSession(const QJsonObject &credentials, const QString &greeting);

    Server &m_server;
    std::unique_ptr<client::HostClient> m_candidate;
    bool m_busy = false;
    bool m_consented = false;
    std::function<void()> m_awaitingConsent;
};

} // namespace parlour
