// The current profile's saved game for what a lobby is set to. Each pack and mode has its own.
#pragma once

#include "storage/history.h"
#include "ui/records/query.h"

namespace parlour {

class SavedGame : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString game MEMBER m_game NOTIFY questionChanged REQUIRED)
    /// As for Session::start().
    Q_PROPERTY(QVariantMap choices MEMBER m_choices NOTIFY questionChanged)
    /// Empty if there is none.
    Q_PROPERTY(QString matchId READ matchId NOTIFY answered)
    Q_PROPERTY(QString board READ board NOTIFY answered)

public:
    using Query::Query;
    void componentComplete() override;

    QString matchId() const { return m_saved.matchId; }
    QString board() const { return m_saved.board; }

signals:
    void answered();
    /// Once, at the start, if the latest match of this game is unfinished: what it was set to.
    void leftUnfinished(const QVariantMap &options, const QString &pack, int seats);

private:
    void ask() override;

    QString m_game;
    QVariantMap m_choices;
    PastMatch m_saved;
};

} // namespace parlour
