// The people who play on this device, and which of them is playing now. A kiosk has only its
// visitor, who goes by the name of the guest.
#pragma once

#include "storage/matches.h"
#include "storage/profiles.h"
#include "ui/rows.h"

#include <QQmlEngine>

namespace parlour {

class Preferences;
struct Services;

struct ProfileRow
{
    Profile profile;

    static void fields(auto &self, auto &&field)
    {
        field("profileId", self.profile.id);
        field("name", self.profile.name);
        field("avatar", self.profile.avatar);
    }
};

class Profiles : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool loaded READ loaded NOTIFY changed)
    /// The guest comes first.
    Q_PROPERTY(parlour::RowList *all READ all CONSTANT)
    Q_PROPERTY(QStringList ids READ ids NOTIFY changed)
    Q_PROPERTY(QString currentId READ currentId WRITE setCurrentId NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString avatar READ avatar NOTIFY changed)
    Q_PROPERTY(bool isGuest READ isGuest NOTIFY changed)
    Q_PROPERTY(QStringList avatars READ avatars CONSTANT)

public:
    Profiles(Services &services, Preferences &preferences);
    static Profiles *create(QQmlEngine *engine, QJSEngine *);

    bool loaded() const { return !m_profiles.isEmpty(); }
    RowList *all() { return &m_rows; }
    QStringList ids() const;
    QString currentId() const { return m_currentId; }
    void setCurrentId(const QString &id);
    QString name() const { return nameOf(m_currentId); }
    QString avatar() const { return avatarOf(m_currentId); }
    bool isGuest() const { return m_currentId == guestId || m_currentId == visitorId; }
    static QStringList avatars() { return avatarNames(); }

    /// An unknown id gives the guest's.
    Q_INVOKABLE QString nameOf(const QString &id) const { return shown(id).name; }
    Q_INVOKABLE QString avatarOf(const QString &id) const { return shown(id).avatar; }

    /// Of whoever has a seat in a match. A bot has no name.
    QString nameIn(const MatchHeader &header, Seat seat) const;
    QString avatarIn(const MatchHeader &header, Seat seat) const;

    /// Why this will not do as a name, or nothing.
    Q_INVOKABLE static QString problemWith(const QString &name);

    /// Changes a profile, or with an empty id makes one and switches to it. Returns what is wrong
    /// with the name, or nothing if it was saved.
    Q_INVOKABLE QString save(const QString &id, const QString &name, const QString &avatar);
    Q_INVOKABLE void remove(const QString &id);

    /// Is answered by guestGamesFound(), if the guest has played any.
    Q_INVOKABLE void lookForGuestGames();
    /// Gives the current profile all that was the guest's: games, levels, bests and any sign-in.
    Q_INVOKABLE void takeOverFromGuest();

    /// The setting that holds a profile's sign-in to the server.
    static QString accountSetting(const QString &id) { return "account/" + id; }

signals:
    void changed();
    void guestGamesFound();

private:
    Profile shown(const QString &id) const;
    void publish();

    ProfileRepository &m_repository;
    Preferences &m_preferences;
    QList<Profile> m_profiles;
    QString m_currentId = guestId;
    Rows<ProfileRow> m_rows{this};
};

} // namespace parlour
