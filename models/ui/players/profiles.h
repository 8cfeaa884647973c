// The people who play on this device, and which of them is playing now. A kiosk has only its
// visitor, who is shown as the unnamed profile is.
#pragma once

#include "storage/matches.h"
#include "storage/playerid.h"
#include "storage/profiles.h"
#include "ui/bridge/rows.h"

#include <QObject>

namespace parlour {

/// What a story calls someone who has given no name.
inline const QString namelessHero = "Pip";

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
    Q_PROPERTY(bool loaded READ loaded NOTIFY changed)
    /// The unnamed profile comes first.
    Q_PROPERTY(parlour::RowList *all READ all CONSTANT)
    Q_PROPERTY(QStringList ids READ ids NOTIFY changed)
    Q_PROPERTY(QString currentId READ currentId WRITE setCurrentId NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString avatar READ avatar NOTIFY changed)
    Q_PROPERTY(bool isUnnamed READ isUnnamed NOTIFY changed)
    Q_PROPERTY(QStringList avatars READ avatars CONSTANT)

public:
    Profiles(Services &services, Preferences &preferences);

    bool loaded() const { return !m_profiles.isEmpty(); }
    RowList *all() { return &m_rows; }
    QStringList ids() const;
    QString currentId() const { return m_currentId; }
    void setCurrentId(const QString &id);
    QString name() const { return nameOf(m_currentId); }
    QString avatar() const { return avatarOf(m_currentId); }
    bool isUnnamed() const { return m_currentId == unnamedId || m_currentId == visitorId; }
    static QStringList avatars() { return avatarNames(); }

    /// An unknown id gives the unnamed profile's.
    Q_INVOKABLE QString nameOf(const QString &id) const { return shown(id).name; }
    Q_INVOKABLE QString avatarOf(const QString &id) const { return shown(id).avatar; }

    /// Of whoever has a seat in a match.
    QString nameIn(const MatchHeader &header, Seat seat) const;
    QString avatarIn(const MatchHeader &header, Seat seat) const;

    /// Empty for a bot, which its game names.
    QString describe(const PlayerId &player) const;

    /// Why this will not do as a name, or nothing.
    Q_INVOKABLE static QString problemWith(const QString &name);

    /// Changes a profile, or with an empty id makes one and switches to it. Returns what is wrong
    /// with the name, or nothing if it was saved.
    Q_INVOKABLE QString save(const QString &id, const QString &name, const QString &avatar);
    Q_INVOKABLE void remove(const QString &id);
    Q_INVOKABLE bool isNameOf(const QString &id, const QString &typed) const;

    /// Is answered by unnamedGamesFound(), if the unnamed profile has played any.
    Q_INVOKABLE void lookForUnnamedGames();
    /// Gives the current profile all that was the unnamed profile's: games, levels, bests and any
    /// sign-in.
    Q_INVOKABLE void takeOverFromUnnamed();

    /// The setting that holds a profile's sign-in to the server.
    static QString accountSetting(const QString &id) { return "account/" + id; }

    /// Words the rows afresh.
    void publish();

signals:
    void changed();
    void unnamedGamesFound();

private:
    Profile shown(const QString &id) const;

    ProfileRepository &m_repository;
    Preferences &m_preferences;
    QList<Profile> m_profiles;
    QString m_currentId = unnamedId;
    Rows<ProfileRow> m_rows{this};
};

} // namespace parlour
