#include "ui/together/accountrequests.h"

#include "net/protocol/address.h"
#include "storage/profiles.h"
#include "ui/together/server.h"

namespace parlour {

using protocol::User;

AccountRequests::AccountRequests(Server &server)
    : m_server(server)
{
    // What was asked of one server, or allowed it, does not go for the next.
    connect(&server, &Server::changed, this, [this, known = server.host()]() mutable {
        if (std::exchange(known, m_server.host()) == m_server.host())
            return;
        m_consented = false;
        setBusy(false);
    });
}

void AccountRequests::setBusy(bool busy)
{
    m_busy = busy;
    emit busyChanged();
}

template<typename T>
void AccountRequests::await(const Reply<T> &reply, std::function<void(const T &)> onValue)
{
    setBusy(true);
    reply.then(
        this,
        [this, onValue](const T &value) {
            setBusy(false);
            onValue(value);
        },
        [this](const Error &error) {
            setBusy(false);
            emit failed(error.message);
        });
}

void AccountRequests::connectTo(const QString &address)
{
    const Expected<protocol::Destination> destination = protocol::destinationIn(address);
    if (!destination || destination->host.isEmpty()) {
        emit failed(tr("Type the server’s address, such as parlour.example.org or 192.168.1.20."));
        return;
    }

    m_candidate = std::make_unique<client::HostClient>(destination->host);
    await<protocol::Health>(
        m_candidate->read<protocol::Health>(m_candidate->ask("GET", "/health")),
        [this, found = destination->host](const protocol::Health &health) {
            if (health.kind != "server") {
                emit failed(tr("That is a party, not a server. Join it from Play together."));
                return;
            }
            if (found != m_server.host())
                m_server.use(found, {});
            emit succeeded(tr("Connected to %1.").arg(m_server.address()));
            m_server.fetchDecks();
        });
}

void AccountRequests::forget()
{
    if (m_server.signedIn()) {
        // It has to outlive the client that is about to go.
        m_candidate = std::make_unique<client::HostClient>(m_server.host());
        m_candidate->setToken(m_server.token());
        m_candidate->ask("DELETE", "/sign-out");
    }
    m_server.use({}, {});
    emit succeeded(tr("This device no longer uses a server."));
}

void AccountRequests::withPassword(const std::function<void()> &send)
{
    if (!m_server.client() || m_busy)
        return;
    if (m_consented || protocol::isPrivateChannel(m_server.host())) {
        send();
        return;
    }
    m_awaitingConsent = send;
    emit consentNeeded();
}

void AccountRequests::consent(bool given)
{
    m_consented = given;
    if (const auto send = std::exchange(m_awaitingConsent, {}); send && given)
        withPassword(send);
}

bool AccountRequests::acceptNewPassword(const QString &password, const QString &again)
{
    const std::optional<Error> fault = protocol::faultInPassword(password);
    if (fault)
        emit failed(fault->message);
    else if (password != again)
        emit failed(tr("The two passwords are not the same."));
    return !fault && password == again;
}

void AccountRequests::signUp(const QString &name, const QString &email, const QString &password,
                             const QString &again)
{
    if (!acceptNewPassword(password, again))
        return;
    const QJsonObject credentials{
        {"name", name.trimmed()}, {"email", email}, {"password", password}};
    withPassword([this, credentials] {
        await<QJsonObject>(
            m_server.client()->ask("POST", "/sign-up", {{"credentials", credentials}}),
            [this, credentials](const QJsonObject &) {
                startSession(credentials, tr("Your account is ready. Welcome, %1!"));
            });
    });
}

void AccountRequests::signIn(const QString &email, const QString &password)
{
    if (email.trimmed().isEmpty() || password.isEmpty())
        emit failed(tr("Type your email and your password."));
    else
        withPassword([=, this] {
            startSession({{"email", email}, {"password", password}},
                         tr("You are signed in as %1."));
        });
}

void AccountRequests::startSession(const QJsonObject &credentials, const QString &greeting)
{
    await<User>(
        m_server.client()->read<User>(
            m_server.client()->ask("POST", "/sign-in", {{"credentials", credentials}}), "user"),
        [this, greeting](const User &user) {
            m_server.use(m_server.host(), user);
            emit succeeded(greeting.arg(user.name));
        });
}

void AccountRequests::changePassword(const QString &old, const QString &password,
                                     const QString &again)
{
    if (!acceptNewPassword(password, again))
        return;
    withPassword([=, this] {
        await<QJsonObject>(
            m_server.client()->ask("PATCH", "/change-password",
                                   {{"passwords", QJsonObject{{"old", old}, {"new", password}}}}),
            [this](const QJsonObject &) {
                emit succeeded(tr("Your password is changed. Your other devices are signed out."));
            });
    });
}

void AccountRequests::deleteAccount(const QString &password)
{
    withPassword([=, this] {
        await<QJsonObject>(
            m_server.client()->ask("POST", "/delete-account",
                                   {{"credentials", QJsonObject{{"password", password}}}}),
            [this](const QJsonObject &) {
                m_server.dropSignIn();
                emit succeeded(tr("Your account and its games are deleted."));
            });
    });
}

void AccountRequests::rename(const QString &name)
{
    if (const Expected<QString> checked = checkedName(name); !checked || !m_server.client()) {
        emit failed(checked ? QString() : checked.error().message);
        return;
    }
    await<User>(
        m_server.client()->read<User>(
            m_server.client()->ask("PATCH", "/account", {{"user", QJsonObject{{"name", name}}}}),
            "user"),
        [this](User user) {
            user.token = m_server.token();
            m_server.use(m_server.host(), user);
            emit succeeded(tr("Other players now see you as %1.").arg(user.name));
        });
}

// The device forgets the token whether or not the server can be told.
void AccountRequests::signOut()
{
    if (!m_server.signedIn())
        return;
    m_server.client()->ask("DELETE", "/sign-out");
    m_server.dropSignIn();
    emit succeeded(tr("You are signed out."));
}

} // namespace parlour
