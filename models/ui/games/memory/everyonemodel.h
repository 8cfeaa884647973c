// How the room stands in Memory for everyone, for QML. MemoryModel has the player's own board.
#pragma once

#include "games/memory/view.h"
#include "ui/bridge/rows.h"
#include "ui/play/gamemodel.h"
#include "ui/play/leaderrow.h"

namespace parlour {

class EveryoneModel : public parlour::GameModel
{
    Q_OBJECT
    QML_ELEMENT
    // See memory::EveryoneView.
    Q_PROPERTY(QString phase READ phase NOTIFY changed)
    /// What `seconds` will be when this phase ends, or 0 if it has no clock.
    Q_PROPERTY(int length READ length NOTIFY changed)
    Q_PROPERTY(int pairs READ pairs NOTIFY changed)
    Q_PROPERTY(int playing READ playing NOTIFY changed)
    Q_PROPERTY(int finished READ finished NOTIFY changed)
    Q_PROPERTY(parlour::RowList *top READ top CONSTANT)
    /// Of this screen's player, once they have finished. Until then 0.
    Q_PROPERTY(int place READ place NOTIFY changed)

public:
    using GameModel::GameModel;

    QString phase() const { return json::nameOf(m_view.phase); }
    int length() const { return wholeSeconds(m_view.length); }
    int pairs() const { return m_view.pairs; }
    int playing() const { return m_view.playing; }
    int finished() const { return m_view.finished; }
    RowList *top() { return &m_top; }
    int place() const { return m_view.own ? m_view.own->place : 0; }

signals:
    void changed();
    /// Someone has just cleared their board.
    void cleared();

private:
    void show(const QJsonObject &view, bool fresh) override;

    memory::EveryoneView m_view;
    Rows<LeaderRow> m_top{this};
};

} // namespace parlour
