#include "ui/together/server.h"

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
        m_fetchingDecks = false;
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
    emit decksChanged();
}

void Server::dropSignIn()
{
    use(host(), {});
}

QString Server::avatar() const
{
    return protocol::safeAvatar(m_user.avatar);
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
        emit decksChanged();
    });
    m_deckStatus = tr("Looking for decks…");
    emit decksChanged();
}

} // namespace parlour
