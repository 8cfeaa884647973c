// How a match ended, for QML. All is empty until it has.
#pragma once

#include "ui/bridge/rows.h"
#include "ui/play/gamemodel.h"

namespace parlour {

struct PodiumRow
{
    int place = 1;
    /// Of those who stand on it, who may be teams.
    QStringList names;
    QStringList avatars;
    QVariantList members;

    static void fields(auto &self, auto &&field)
    {
        field("place", self.place);
        field("names", self.names);
        field("avatars", self.avatars);
        field("members", self.members);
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
    /// In a match of teams, the names of those that have won.
    Q_PROPERTY(QStringList teams READ teams NOTIFY changed)
    /// By seat, as the page calls them.
    Q_PROPERTY(QStringList names MEMBER m_names WRITE setNames NOTIFY namesChanged)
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
    QStringList teams() const;
    void setNames(const QStringList &names);
    RowList *podium() { return &m_podium; }

signals:
    void changed();
    void namesChanged();

private:
    void show(const QJsonObject &view, bool fresh) override;

    void showPodium();

    QStringList m_names;
    MatchEnding m_ending;
    Rows<PodiumRow> m_podium{this};
};

} // namespace parlour
