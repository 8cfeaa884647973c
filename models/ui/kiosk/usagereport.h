// A kiosk's usage over some days, added up by game, by day and by hour.
#pragma once

#include "storage/usage.h"
#include "ui/records/query.h"

namespace parlour {

class UsageReport : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT

    /// How many days, up to and with today.
    Q_PROPERTY(int days MEMBER m_days NOTIFY questionChanged)
    /// Empty for all.
    Q_PROPERTY(QString game MEMBER m_game NOTIFY questionChanged)

    // Lists of {key, plays, completions, minutes}. The key is a game's id, a date as YYYY-MM-DD, or
    // an hour. Those with no play are there too.
    Q_PROPERTY(QVariantList byGame MEMBER m_byGame NOTIFY answered)
    Q_PROPERTY(QVariantList byDay MEMBER m_byDay NOTIFY answered)
    Q_PROPERTY(QVariantList byHour MEMBER m_byHour NOTIFY answered)
    Q_PROPERTY(QVariantMap total MEMBER m_total NOTIFY answered)

public:
    using Query::Query;

signals:
    void answered();

private:
    void ask() override;
    void addUp(const QList<HourOfUsage> &hours, QDate first);

    int m_days = 7;
    QString m_game;
    QVariantList m_byGame;
    QVariantList m_byDay;
    QVariantList m_byHour;
    QVariantMap m_total;
};

/// One row for each game in each hour. `kiosk` tells the rows of several kiosks apart.
QByteArray usageCsv(const QString &kiosk, const QList<HourOfUsage> &hours);

} // namespace parlour
