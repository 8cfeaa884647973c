// A server's venues. Each is a group of kiosks that share a key and their boards.
#pragma once

#include "storage/venuescores.h"

namespace parlour {

struct Venue
{
    QString id;
    QString name;
    /// It changes whenever the scores may have gone back in time.
    QString epoch;
};

class VenueRepository
{
public:
    explicit VenueRepository(Database &database)
        : m_database(database)
    {}

    /// Adds a venue, or replaces the key of the one with this name.
    Reply<Done> save(const QString &name, const QString &keyHash);
    /// With its scores. False if there is none.
    Reply<bool> remove(const QString &name);
    Reply<std::optional<Venue>> byKey(const QString &keyHash);

    /// Takes a kiosk's changes, and gives the next of those that it has not seen.
    Reply<ScoreExchange> exchange(const QString &id, const ScoreExchange &sent);

private:
    Database &m_database;
};

} // namespace parlour
