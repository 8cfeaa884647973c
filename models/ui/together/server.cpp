#include "ui/together/server.h"

#include "net/protocol/address.h"
#include "net/protocol/wire.h"
#include "ui/engine.h"
#include "ui/preferences.h"

namespace parlour {

using protocol::User;

Server::Server(Services &services, Preferences &preferences)
    : m_services(services)
    , m_preferences(preferences)
{
    connect(&preferences, &Preferences::changed, this, &Server::restore);
    restore();
}

Server *Server::create(QQmlEngine *engine, QJSEngine *)
{
    return new Server(Services::of(engine), singleton<Preferences>(engine));
}

void Server::restore()
{
    const QJsonObject stored = m_preferences.recall("server", {}).toJsonObject();
    if (!m_client && stored.contains("host"))
        use(QUrl(stored["host"].toString()),
            json::read<User>(stored["user"].toObject()).valueOr({}));
}

void Server::use(const QUrl &newHost, const User &user)
{
    if (newHost != host()) {
        m_deckFetch.reset();
        m_records.reset();
        m_client.reset();
        m_busy = m_fetchingDecks = m_consented = false;
        m_deckStatus.clear();
    }
    if (!m_client && !newHost.isEmpty()) {
        m_client = std::make_unique<client::HostClient>(newHost);
        m_records = std::make_unique<client::RemoteRecords>(*m_client, m_services.media);
        connect(m_client.get(), &client::HostClient::signedOut, this, &Server::dropSignIn);
    }

    m_user = user;
    QJsonObject stored;
    if (m_client) {
        m_client->setToken(user.token);
        stored = {{"host", newHost.toString()}, {"user", json::write(user)}};
    }
    m_preferences.remember("server", stored);
    emit changed();
    emit progressed();
}

void Server::dropSignIn()
{
    use(host(), {});
}

QString Server::avatar() const
{
    return protocol::safeAvatar(m_user.avatar);
}

void Server::setBusy(bool busy)
{
    m_busy = busy;
    emit progressed();
}

template<typename T>
void Server::await(const Reply<T> &reply, std::function<void(const T &)> onValue)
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

void Server::connectTo(const QString &address)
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
            use(found, found == host() ? m_user : User());
            emit succeeded(tr("Connected to %1.").arg(this->address()));
            fetchDecks();
        });
}

void Server::forget()
{
    if (signedIn()) {
        // It has to outlive the client that is about to go.
        m_candidate = std::make_unique<client::HostClient>(host());
        m_candidate->setToken(token());
        m_candidate->ask("DELETE", "/sign-out");
    }
    use({}, {});
    emit succeeded(tr("This device no longer uses a server."));
}

void Server::fetchDecks()
{
    if (!m_client || std::exchange(m_fetchingDecks, true))
        return;

    const QString key = "server/decks/" + address();
    client::DeckFetch::Revisions known;
    const QVariantMap stored = m_preferences.recall(key, {}).toMap();
    for (const QString &id : stored.keys())
        known.insert(id, stored[id].toString());

    m_deckFetch = std::make_unique<client::DeckFetch>(*m_client, m_services.packs, known);
    connect(m_deckFetch.get(), &client::DeckFetch::revisionsChanged, this, [this, key] {
        m_preferences.remember(key, json::Writer::write(m_deckFetch->revisions()));
    });
    connect(m_deckFetch.get(), &client::DeckFetch::finished, this, [this](const QString &problem) {
        const qsizetype count = m_deckFetch->revisions().size();
        m_fetchingDecks = false;
        m_deckStatus = !problem.isEmpty() ? problem
                     : count == 0         ? tr("It has no decks beyond the ones on this device.")
                                  : tr("Decks from this server, ready in Memory: %1").arg(count);
        emit progressed();
    });
    m_deckStatus = tr("Looking for decks…");
    emit progressed();
}

void Server::withPassword(const std::function<void()> &send)
{
    if (!m_client || m_busy)
        return;
    if (m_consented || protocol::isPrivateChannel(host())) {
        send();
        return;
    }
    m_awaitingConsent = send;
    emit consentNeeded();
}

void Server::consent(bool given)
{
    m_consented = given;
    if (const auto send = std::exchange(m_awaitingConsent, {}); send && given)
        withPassword(send);
}

bool Server::acceptNewPassword(const QString &password, const QString &again)
{
    if (password.size() < shortestPassword)
        emit failed(tr("A password needs at least %1 characters.").arg(shortestPassword));
    else if (password != again)
        emit failed(tr("The two passwords are not the same."));
    return password.size() >= shortestPassword && password == again;
}

void Server::signUp(const QString &name, const QString &email, const QString &password,
                    const QString &again)
{
    if (!acceptNewPassword(password, again))
        return;
    const QJsonObject credentials{
        {"name", name.trimmed()}, {"email", email}, {"password", password}};
    withPassword([this, credentials] {
        await<QJsonObject>(m_client->ask("POST", "/sign-up", {{"credentials", credentials}}),
                           [this, credentials](const QJsonObject &) {
                               startSession(credentials, tr("Your account is ready. Welcome, %1!"));
                           });
    });
}

void Server::signIn(const QString &email, const QString &password)
{
    if (email.trimmed().isEmpty() || password.isEmpty())
        emit failed(tr("Type your email and your password."));
    else
        withPassword([=, this] {
            startSession({{"email", email}, {"password", password}},
                         tr("You are signed in as %1."));
        });
}

void Server::startSession(const QJsonObject &credentials, const QString &greeting)
{
    await<User>(m_client->read<User>(
                    m_client->ask("POST", "/sign-in", {{"credentials", credentials}}), "user"),
                [this, greeting](const User &user) {
                    use(host(), user);
                    emit succeeded(greeting.arg(user.name));
                });
}

void Server::changePassword(const QString &old, const QString &password, const QString &again)
{
    if (!acceptNewPassword(password, again))
        return;
    withPassword([=, this] {
        await<QJsonObject>(
            m_client->ask("PATCH", "/change-password",
                          {{"passwords", QJsonObject{{"old", old}, {"new", password}}}}),
            [this](const QJsonObject &) {
                emit succeeded(tr("Your password is changed. Your other devices are signed out."));
            });
    });
}

void Server::deleteAccount(const QString &password)
{
    withPassword([=, this] {
        await<QJsonObject>(m_client->ask("POST", "/delete-account",
                                         {{"credentials", QJsonObject{{"password", password}}}}),
                           [this](const QJsonObject &) {
                               dropSignIn();
                               emit succeeded(tr("Your account and its games are deleted."));
                           });
    });
}

void Server::rename(const QString &name)
{
    if (const Expected<QString> checked = checkedName(name); !checked || !m_client) {
        emit failed(checked ? QString() : checked.error().message);
        return;
    }
    await<User>(
        m_client->read<User>(
            m_client->ask("PATCH", "/account", {{"user", QJsonObject{{"name", name}}}}), "user"),
        [this](User user) {
            user.token = token();
            use(host(), user);
            emit succeeded(tr("Other players now see you as %1.").arg(user.name));
        });
}

// The device forgets the token whether or not the server can be told.
void Server::signOut()
{
    if (!signedIn())
        return;
    m_client->ask("DELETE", "/sign-out");
    dropSignIn();
    emit succeeded(tr("You are signed out."));
}

} // namespace parlour
