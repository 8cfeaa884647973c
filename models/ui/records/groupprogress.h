// How each player has done, game after game, in the hosted games with one label.
#pragma once

#include "tables/matchreport.h"
#include "ui/bridge/rows.h"
#include "ui/records/query.h"

namespace parlour {

/// Whoever has played under one name, however it was capitalised.
struct ProgressRow
{
    QString name;
    /// For each game, the oldest first: the per cent that were right, or -1 if they were not in it.
    QVariantList shares;
    int knew = 0;
    int asked = 0;
    /// What they got wrong the last time that it was asked, the most often missed first.
    QStringList toLearn;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("shares", self.shares);
        field("knew", self.knew);
        field("asked", self.asked);
        field("toLearn", self.toLearn);
    }
};

class GroupProgress : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString label MEMBER m_label NOTIFY questionChanged REQUIRED)
    /// When each game was played, the oldest first. Only games with questions count.
    Q_PROPERTY(QVariantList dates READ dates NOTIFY answered)
    /// In the order of their names.
    Q_PROPERTY(parlour::RowList *players READ players CONSTANT)

public:
    using Query::Query;

    QVariantList dates() const { return m_dates; }
    RowList *players() { return &m_players; }

signals:
    void answered();

private:
    struct Played
    {
        QDateTime at;
        MatchReport report;
    };

    void ask() override;
    void gather(QList<RoomResult> left, const QList<Played> &found);
    void show(const QList<Played> &games);

    QString m_label;
    QVariantList m_dates;
    Rows<ProgressRow> m_players{this};
};

} // namespace parlour
