// The current profile's matches, newest first, fetched a page at a time.
#pragma once

#include "storage/history.h"
#include "ui/bridge/rows.h"
#include "ui/records/query.h"

#include <QDateTime>

namespace parlour {

struct HistoryRow
{
    PastMatch match;
    /// Empty unless it was played against someone with a name.
    QString opponent;

    static void fields(auto &self, auto &&field)
    {
        const PastMatch &match = self.match;
        field("matchId", match.matchId);
        field("gameId", match.game);
        field("board", match.board);
        field("opponent", self.opponent);
        field("playedAt", QDateTime::fromMSecsSinceEpoch(match.playedAt));
        field("outcome", match.outcome  ? json::nameOf(*match.outcome)
                         : match.hosted ? QString("hosted")
                                        : QString());
        field("replayable", match.replayable);
        field("together", match.together);
    }
};

class History : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    /// "unfinished", "finished", or empty for both.
    Q_PROPERTY(QString only MEMBER m_only NOTIFY questionChanged)
    Q_PROPERTY(parlour::RowList *matches READ matches CONSTANT)

public:
    static constexpr int pageSize = 50;

    using Query::Query;
    RowList *matches() { return &m_rows; }

    /// Adds the next page, if there is one.
    Q_INVOKABLE void fetchMore();

private:
    void ask() override;
    void fetch(const std::optional<PastMatch> &after);

    QString m_only;
    std::optional<PastMatch> m_next;
    Rows<HistoryRow> m_rows{this};
};

} // namespace parlour
