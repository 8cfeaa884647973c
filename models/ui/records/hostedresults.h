// The games that the current profile has hosted, newest first.
#pragma once

#include "storage/results.h"
#include "ui/bridge/rows.h"
#include "ui/records/query.h"

namespace parlour {

class HostedResults : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    /// Only those with this label, unless it is empty.
    Q_PROPERTY(QString label MEMBER m_label NOTIFY questionChanged)
    Q_PROPERTY(parlour::RowList *games READ games CONSTANT)
    /// All that are in use, with the latest first.
    Q_PROPERTY(QStringList labels READ labels NOTIFY answered)

public:
    using Query::Query;

    RowList *games() { return &m_games; }
    QStringList labels() const { return m_labels; }

signals:
    void answered();

private:
    void ask() override;

    QString m_label;
    QStringList m_labels;
    Rows<RoomResult> m_games{this};
};

} // namespace parlour
