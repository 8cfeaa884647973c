// Where the current profile stands in one game, for its tile and its lobby.
#pragma once

#include "storage/history.h"
#include "ui/records/query.h"

namespace parlour {

class GameSummary : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString game MEMBER m_game NOTIFY questionChanged REQUIRED)
    /// The latest match, if it is unfinished.
    Q_PROPERTY(QString openMatch READ openMatch NOTIFY answered)
    /// The latest match's board, and the bests there, or -1.
    Q_PROPERTY(QString board READ board NOTIFY answered)
    Q_PROPERTY(int bestTime READ bestTime NOTIFY answered)
    Q_PROPERTY(int bestScore READ bestScore NOTIFY answered)
    Q_PROPERTY(int won READ won NOTIFY answered)
    Q_PROPERTY(int played READ played NOTIFY answered)

public:
    using Query::Query;

    QString openMatch() const { return m_latest.isUnfinished() ? m_latest.matchId : QString(); }
    QString board() const { return m_latest.board; }
    int bestTime() const { return m_bestTime; }
    int bestScore() const { return m_bestScore; }
    int won() const { return m_tally.won; }
    int played() const { return m_tally.played(); }

signals:
    void answered();

private:
    void ask() override;

    QString m_game;
    PastMatch m_latest;
    HistoryTally m_tally;
    int m_bestTime = -1;
    int m_bestScore = -1;
};

} // namespace parlour
