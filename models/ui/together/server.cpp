#include "ui/together/server.h"

#include "net/protocol/wire.h"
#include "ui/app/services.h"
#include "ui/players/profiles.h"
#include "ui/settings/preferences.h"

namespace parlour {

using protocol::User;

Server::Server(Services &services, Preferences &preferences, Profiles &profiles)
    : m_services(services)
    , m_preferences(preferences)
    , m_profiles(profiles)
{
    connect(&preferences, &Preferences::changed, this, &Server::followSettings);
    connect(&profiles, &Profiles::changed, this, &Server::followSettings);
    followSettings();
}

void Server::followSettings()
{
    if (!m_profiles.loaded())
        return;
    const auto stored = [this](const QString &name) {
        return m_preferences.recall(name, {}).toJsonObject();
    };
    const QString wanted = stored("server").value("host").toString();
    const QJsonObject account = stored(Profiles::accountSetting(m_profiles.currentId()));
    const Expected<User> signedIn = json::read<User>(account["user"].toObject());
    const User user = signedIn && account["host"] == wanted ? *signedIn : User();
    if (QUrl(wanted) == host() && json::write(user) == json::write(m_user))
        return;

    if (QUrl(wanted) != host())
        connectTo(QUrl(wanted));
    m_user = user;
    if (m_client)
        m_client->setToken(user.token);
    emit changed();
    emit decksChanged();
}

void Server::connectTo(const QUrl &newHost)
{
    m_deckFetch.reset();
    m_records.reset();
    m_client.reset();
    m_fetchingDecks = false;
    m_deckStatus.clear();
    if (newHost.isEmpty())
        return;

    m_client = std::make_unique<client::HostClient>(newHost);
    m_records = std::make_unique<client::RemoteRecords>(*m_client, m_services.media);
    m_records->setPackKeys(m_preferences.recall(packKeysSetting(), {}).toStringList());
    connect(m_client.get(), &client::HostClient::signedOut, this, &Server::dropSignIn);
}

void Server::use(const QUrl &newHost, const User &user)
{
    const QJsonObject server{{"host", newHost.toString()}};
    QJsonObject account = server;
    account.insert("user", json::write(user));

    if (m_client && newHost != host()) {
        m_preferences.remember(packKeysSetting(), QStringList());
        for (const QString &id : m_profiles.ids())
            m_preferences.remember(Profiles::accountSetting(id), QVariantMap());
    }
    m_preferences.remember(Profiles::accountSetting(m_profiles.currentId()), account);
    m_preferences.remember("server", server);
}

void Server::addPackKey(const QString &key)
{
    constexpr qsizetype keysKept = 50;
    QStringList keys = m_preferences.recall(packKeysSetting(), {}).toStringList();
    keys.removeAll(key);
    keys = (QStringList{key} + keys).mid(0, keysKept);
    m_preferences.remember(packKeysSetting(), keys);
    m_records->setPackKeys(keys);
    emit changed();
}

void Server::dropSignIn()
{
    use(host(), {});
}

QString Server::avatar() const
{
    return protocol::safeAvatar(m_user.avatar);
}

void Server::replayIn(Session *session, const QString &matchId)
{
    if (!m_records)
        return;
    m_records->replay(matchId).then(
        session,
        [session](const client::FetchedReplay &fetched) {
            session->sitAt(fetched.header, std::make_unique<ReplayTable>(fetched.replay));
        },
        [session](const Error &error) { emit session->failed(error.message); });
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
