#include "storage/usage.h"

namespace parlour {

void Usage::add(const Usage &more)
{
    plays += more.plays;
    completions += more.completions;
    time += more.time;
}

Reply<Done> UsageRepository::add(const QDateTime &began, const QString &game, const Usage &usage)
{
    return m_database.run([=](Sql &sql) {
        sql.run(R"(INSERT INTO usage VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (day, hour, game)
                   DO UPDATE SET plays = usage.plays + excluded.plays,
                                 completions = usage.completions + excluded.completions,
                                 time = usage.time + excluded.time)",
                {began.date().toString(Qt::ISODate), began.time().hour(), game, usage.plays,
                 usage.completions, qint64(usage.time.count())});
        return Done();
    });
}

Reply<QList<HourOfUsage>> UsageRepository::since(QDate first)
{
    return m_database.run([first](Sql &sql) {
        QList<HourOfUsage> hours;
        for (const Sql::Row &row : sql.rows("SELECT day, hour, game, plays, completions, time "
                                            "FROM usage WHERE day >= ? ORDER BY day, hour, game",
                                            {first.toString(Qt::ISODate)})) {
            hours.append({QDate::fromString(row[0].toString(), Qt::ISODate),
                          row[1].toInt(),
                          row[2].toString(),
                          {row[3].toInt(), row[4].toInt(), Millis(row[5].toLongLong())}});
        }
        return hours;
    });
}

} // namespace parlour
