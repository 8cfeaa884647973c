// The server that this device uses, if any, and the current profile's account there. Both are
// remembered, but nothing is sent until the user asks for something.
#pragma once

#include "net/client/deckfetch.h"
#include "net/client/remoterecords.h"
#include "net/protocol/records.h"
#include "ui/play/session.h"

#include <QObject>

namespace parlour {

class Preferences;
class Profiles;
struct Services;

class Server : public QObject
{
    Q_OBJECT
    /// Empty if there is none.
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(bool signedIn READ signedIn NOTIFY changed)
    Q_PROPERTY(QString email READ email NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString avatar READ avatar NOTIFY changed)
    /// How fetching its decks is going, in words.
    Q_PROPERTY(QString decks READ decks NOTIFY decksChanged)

public:
    Server(Services &services, Preferences &preferences, Profiles &profiles);

    QUrl host() const { return m_client ? m_client->host() : QUrl(); }
    QString address() const { return host().authority(); }
    bool signedIn() const { return !token().isEmpty(); }
    QString token() const { return m_user.token; }
    QString email() const { return m_user.email; }
    QString name() const { return m_user.name; }
    QString avatar() const;
    QString decks() const { return m_deckStatus; }

    /// Null if there is no server.
    client::HostClient *client() const { return m_client.get(); }
    client::RemoteRecords *records() const { return m_records.get(); }

    Q_INVOKABLE void fetchDecks();
    /// One of the account's finished matches.
    Q_INVOKABLE void replayIn(parlour::Session *session, const QString &matchId);

    /// Remembers both. Either may be empty.
    void use(const QUrl &host, const protocol::User &user);
    /// From now on its packs include the private one that this opens.
    void addPackKey(const QString &key);
    /// The server has said that the token is no good.
    void dropSignIn();

signals:
    void changed();
    void decksChanged();

private:
    void followSettings();
    void connectTo(const QUrl &host);
    QString packKeysSetting() const { return "server/packs/" + address(); }

    Services &m_services;
    Preferences &m_preferences;
    Profiles &m_profiles;
    std::unique_ptr<client::HostClient> m_client;
    std::unique_ptr<client::RemoteRecords> m_records;
    std::unique_ptr<client::DeckFetch> m_deckFetch;
    protocol::User m_user;
    bool m_fetchingDecks = false;
    QString m_deckStatus;
};

} // namespace parlour
