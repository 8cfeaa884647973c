// The people who play on this device. The guest is a profile too, with no name.
#pragma once

#include "storage/database.h"

namespace parlour {

inline const QString guestId = "guest";
inline const QString guestAvatar = "smiling-face-with-sunglasses";
/// Whoever is at a kiosk. It is not listed among the profiles.
inline const QString visitorId = "visitor";

struct Profile
{
    static constexpr int longestName = 24;

    QString id;
    QString name;
    QString avatar;
};

/// The name as it is stored, with tidy spacing, or why it will not do.
Expected<QString> checkedName(const QString &name);

/// Whether two checked names would be taken for the same person.
bool sameName(const QString &a, const QString &b);

/// The avatars that a person may have, as names of Fluent Emoji.
const QStringList &avatarNames();

class ProfileRepository
{
public:
    explicit ProfileRepository(Database &database)
        : m_database(database)
    {}

    /// The guest, then the others, oldest first.
    Reply<QList<Profile>> all();

    /// Adds a profile, or changes the one with that id.
    Reply<Done> save(const Profile &profile);

    /// Removes a profile, its settings and its matches, from the disk too. A match that it shared
    /// stays, without its name.
    Reply<Done> remove(const QString &id);

    /// Gives the guest's seats in these matches to a profile. With `firstTryOnly`, one on a board
    /// that the profile has tried becomes practice.
    Reply<Done> adopt(const QString &id, const QStringList &matchIds, bool firstTryOnly = false);
    Reply<bool> guestHasPlayed();
    /// Gives all that the guest has played to a new profile.
    Reply<Done> inheritFromGuest(const QString &id);
    /// Removes all that the visitor has played, from the disk too.
    Reply<Done> forgetVisitor();

private:
    Database &m_database;
};

/// For work that is already on the database thread.
void saveProfile(Sql &sql, const Profile &profile);
void removeProfile(Sql &sql, const QString &id);

} // namespace parlour
