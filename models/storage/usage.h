// How much a kiosk is played, by the hour. It holds nothing about anyone.
#pragma once

#include "storage/database.h"

#include <QDateTime>

namespace parlour {

struct Usage
{
    int plays = 0;
    int completions = 0;
    Millis time{0};

    void add(const Usage &more);
};

struct HourOfUsage
{
    QDate day;
    int hour = 0;
    QString game;
    Usage usage;
};

class UsageRepository
{
public:
    explicit UsageRepository(Database &database)
        : m_database(database)
    {}

    /// Adds to the hour in which a game began.
    Reply<Done> add(const QDateTime &began, const QString &game, const Usage &usage);
    /// Oldest first. With an invalid date it gives all.
    Reply<QList<HourOfUsage>> since(QDate first);

private:
    Database &m_database;
};

} // namespace parlour
