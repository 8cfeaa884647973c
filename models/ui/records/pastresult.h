// How one of the finished matches on this device came out, player by player.
#pragma once

#include "storage/results.h"
#include "ui/bridge/rows.h"
#include "ui/files/jobs.h"
#include "ui/records/query.h"

namespace parlour {

struct ResultRow
{
    QString name;
    QString avatar;
    SeatResult result;
    bool own = false;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("avatar", self.avatar);
        field("own", self.own);
        field("outcome", json::nameOf(self.result.outcome));
        field("score", self.result.score.value_or(-1));
        field("time", int(self.result.time.value_or(Millis(-1)).count()));
    }
};

class PastResult : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString matchId MEMBER m_matchId NOTIFY questionChanged REQUIRED)
    /// Those who did best come first.
    Q_PROPERTY(parlour::RowList *players READ players CONSTANT)
    Q_PROPERTY(bool replayable READ replayable NOTIFY answered)
    /// It was played in a room.
    Q_PROPERTY(bool together READ together NOTIFY answered)

public:
    using Query::Query;

    RowList *players() { return &m_rows; }
    bool replayable() const { return loaded() && m_kept.match.replayable; }
    bool together() const { return m_kept.together; }

    /// Jobs::told() says how it went.
    Q_INVOKABLE void saveCsv(parlour::Jobs *jobs, const QString &picked);
    Q_INVOKABLE void remove();

signals:
    void answered();

private:
    void ask() override;
    ResultRow rowFor(Seat seat) const;

    QString m_matchId;
    KeptResult m_kept;
    Rows<ResultRow> m_rows{this};
};

} // namespace parlour
