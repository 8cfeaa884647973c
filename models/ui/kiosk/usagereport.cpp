#include "ui/kiosk/usagereport.h"

#include "authoring/csvwriter.h"
#include "ui/app/services.h"

namespace parlour {

namespace {

QVariantMap figuresOf(const QVariant &key, const Usage &usage)
{
    return {{"key", key},
            {"plays", usage.plays},
            {"completions", usage.completions},
            {"minutes", int(std::chrono::round<std::chrono::minutes>(usage.time).count())}};
}

} // namespace

void UsageReport::ask()
{
    const QDate first = services().clock.wallTime().date().addDays(1 - m_days);
    services().usage.since(first).then(asking(), [this, first](const QList<HourOfUsage> &hours) {
        addUp(hours, first);
        emit answered();
        markLoaded();
    });
}

void UsageReport::addUp(const QList<HourOfUsage> &hours, QDate first)
{
    QMap<QString, Usage> games;
    QMap<QDate, Usage> days;
    QMap<int, Usage> clock;
    Usage total;
    for (const HourOfUsage &hour : hours) {
        games[hour.game].add(hour.usage);
        if (!m_game.isEmpty() && hour.game != m_game)
            continue;
        for (Usage *sum : {&days[hour.day], &clock[hour.hour], &total})
            sum->add(hour.usage);
    }

    m_total = figuresOf({}, total);
    m_byGame = m_byDay = m_byHour = {};
    for (const GameKind &kind : catalogue())
        m_byGame.append(figuresOf(kind.id, games[kind.id]));
    for (QDate day = first; first.daysTo(day) < m_days; day = day.addDays(1))
        m_byDay.append(figuresOf(day.toString(Qt::ISODate), days[day]));
    for (int hour = 0; hour < 24; ++hour)
        m_byHour.append(figuresOf(hour, clock[hour]));
}

QByteArray usageCsv(const QString &kiosk, const QList<HourOfUsage> &hours)
{
    QList<QVariantList> rows{
        QVariant(QStringList{"kiosk", "day", "hour", "game", "plays", "completions", "seconds"})
            .toList()};
    for (const HourOfUsage &hour : hours) {
        rows.append({kiosk, hour.day, hour.hour, hour.game, hour.usage.plays,
                     hour.usage.completions,
                     qint64(std::chrono::round<std::chrono::seconds>(hour.usage.time).count())});
    }
    return csvOf(rows);
}

} // namespace parlour
