// How a match ended, for QML. All is empty until it has.
#pragma once

#include "ui/bridge/rows.h"
#include "ui/play/gamemodel.h"

namespace parlour {

struct PodiumRow
{
    PodiumStep step;

    static void fields(auto &self, auto &&field)
    {
        field("place", self.step.place);
        field("seats", QVariantList(self.step.seats.begin(), self.step.seats.end()));
    }
};

class EndingModel : public parlour::GameModel
{
    Q_OBJECT
    QML_ELEMENT
    /// The names are those of Decision and Cause, in games/ending.h.
    Q_PROPERTY(QString decision READ decision NOTIFY changed)
    Q_PROPERTY(QString cause READ cause NOTIFY changed)
    /// Whose going ended it, or -1.
    Q_PROPERTY(int seat READ seat NOTIFY changed)
    Q_PROPERTY(QList<int> winners READ winners NOTIFY changed)
    /// A seat that is played from this screen has won, or shares the win.
    Q_PROPERTY(bool won READ won NOTIFY changed)
    /// From left to right, with the first place in the middle.
    Q_PROPERTY(parlour::RowList *podium READ podium CONSTANT)

public:
    using GameModel::GameModel;

    /// Such as "Ann, Ben and Cy".
    Q_INVOKABLE static QString listOf(const QStringList &names);

    QString decision() const { return json::nameOf(m_ending.decision); }
    QString cause() const { return json::nameOf(m_ending.cause); }
    int seat() const { return m_ending.seat.value_or(-1); }
    QList<int> winners() const { return m_ending.winners; }
    bool won() const;
    RowList *podium() { return &m_podium; }

signals:
    void changed();

private:
    void show(const QJsonObject &view, bool fresh) override;

    MatchEnding m_ending;
    Rows<PodiumRow> m_podium{this};
};

} // namespace parlour
