// What the current profile's finished matches add up to, in one game or in all.
#pragma once

#include "storage/history.h"
#include "ui/bridge/rows.h"
#include "ui/records/query.h"

#include <QDateTime>

namespace parlour {

struct TallyRow
{
    // One of these says whom it is against, or over all games which game it is of.
    QString game;
    QString bot;
    QString opponent;

    HistoryTally tally;

    static void fields(auto &self, auto &&field)
    {
        field("gameId", self.game);
        field("bot", self.bot);
        field("opponent", self.opponent);
        field("won", self.tally.won);
        field("drawn", self.tally.drawn);
        field("lost", self.tally.lost);
    }
};

struct BestRow
{
    QString board;
    int score = 0;
    /// In milliseconds, or -1.
    int time = -1;

    static void fields(auto &self, auto &&field)
    {
        field("board", self.board);
        field("score", self.score);
        field("time", self.time);
    }
};

struct BarRow
{
    QDateTime when;
    int value = 0;
    /// Of the chart's height.
    double fraction = 0;

    static void fields(auto &self, auto &&field)
    {
        field("when", self.when);
        field("value", self.value);
        field("fraction", self.fraction);
    }
};

/// The scores of the latest matches on the board played last, oldest first. `matches` is newest
/// first.
QList<BarRow> scoreBars(const QList<PastMatch> &matches);

/// The percentage won on each of the latest days with a match, oldest first.
QList<BarRow> winRateBars(const QList<PastMatch> &matches);

class Stats : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    /// Empty for all games.
    Q_PROPERTY(QString game MEMBER m_game NOTIFY questionChanged)
    /// Whether the chart shows scores or the share of games won.
    Q_PROPERTY(bool scored MEMBER m_scored NOTIFY questionChanged)

    Q_PROPERTY(int played READ played NOTIFY answered)
    Q_PROPERTY(int won READ won NOTIFY answered)
    /// The one with the most wins, or empty.
    Q_PROPERTY(QString bestGame READ bestGame NOTIFY answered)
    Q_PROPERTY(int streak READ streak NOTIFY answered)
    Q_PROPERTY(int longestStreak READ longestStreak NOTIFY answered)
    /// By opponent, or by game over all games.
    Q_PROPERTY(parlour::RowList *tallies READ tallies CONSTANT)
    Q_PROPERTY(parlour::RowList *bests READ bests CONSTANT)
    Q_PROPERTY(parlour::RowList *bars READ bars CONSTANT)
    /// The board whose scores the chart shows.
    Q_PROPERTY(QString chartBoard READ chartBoard NOTIFY answered)

public:
    using Query::Query;

    int played() const { return m_stats.total.played(); }
    int won() const { return m_stats.total.won; }
    QString bestGame() const;
    int streak() const { return m_stats.streak; }
    int longestStreak() const { return m_stats.longestStreak; }
    RowList *tallies() { return &m_tallies; }
    RowList *bests() { return &m_bests; }
    RowList *bars() { return &m_bars; }
    QString chartBoard() const { return m_chartBoard; }

signals:
    void answered();

private:
    void ask() override;

    QString m_game;
    bool m_scored = false;
    GameStats m_stats;
    QString m_chartBoard;
    Rows<TallyRow> m_tallies{this};
    Rows<BestRow> m_bests{this};
    Rows<BarRow> m_bars{this};
};

} // namespace parlour
