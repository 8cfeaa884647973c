// The top ten of one board, and the other boards of its game.
#pragma once

#include "storage/scores.h"
#include "ui/bridge/rows.h"
#include "ui/records/query.h"

namespace parlour {

struct PlacingRow
{
    QString matchId;
    QString name;
    QString avatar;
    int score = 0;
    /// In milliseconds, or -1.
    int time = -1;
    /// It is the current profile's.
    bool own = false;
    int place = 1;
    /// Whole seconds would not show why it is ahead of the next, or behind the last.
    bool close = false;

    static void fields(auto &self, auto &&field)
    {
        field("matchId", self.matchId);
        field("name", self.name);
        field("avatar", self.avatar);
        field("score", self.score);
        field("time", self.time);
        field("own", self.own);
        field("rank", self.place);
        field("close", self.close);
    }
};

class Leaderboard : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString board MEMBER m_board NOTIFY questionChanged)
    /// "score", "time" or "total".
    Q_PROPERTY(QString ranking MEMBER m_ranking NOTIFY questionChanged)
    /// At a kiosk: "today", "week" or "ever".
    Q_PROPERTY(QString period MEMBER m_period NOTIFY questionChanged)
    Q_PROPERTY(parlour::RowList *places READ places CONSTANT)

public:
    using Query::Query;
    RowList *places() { return &m_rows; }

private:
    void ask() override;
    Reply<QList<Placing>> top() const;

    QString m_board;
    QString m_period;
    QString m_ranking;
    Rows<PlacingRow> m_rows{this};
};

class BoardList : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString game MEMBER m_game NOTIFY questionChanged REQUIRED)
    /// Those with a result, most recently played first.
    Q_PROPERTY(QStringList boards READ boards NOTIFY answered)

public:
    using Query::Query;
    QStringList boards() const { return m_boards; }

signals:
    void answered();

private:
    void ask() override;

    QString m_game;
    QStringList m_boards;
};

} // namespace parlour
