// How a match's teams stand, for QML.
#pragma once

#include "ui/bridge/rows.h"
#include "ui/play/gamemodel.h"

namespace parlour {

struct TeamRow
{
    TeamStanding standing;
    bool own = false;

    static void fields(auto &self, auto &&field)
    {
        field("name", teamName(self.standing.team));
        field("avatar", teamAvatar(self.standing.team));
        field("place", self.standing.place);
        field("points", self.standing.points);
        field("own", self.own);
    }
};

class TeamsModel : public parlour::GameModel
{
    Q_OBJECT
    QML_ELEMENT
    /// The leader first. Empty unless it is played in teams.
    Q_PROPERTY(parlour::RowList *teams READ teams CONSTANT)

public:
    using GameModel::GameModel;

    RowList *teams() { return &m_teams; }

private:
    void show(const QJsonObject &, bool) override
    {
        QList<TeamRow> rows;
        for (const TeamStanding &standing : session()->view().teams.mid(0, mostTeams))
            rows.append({standing, standing.team == session()->view().team});
        m_teams.assign(rows);
    }

    Rows<TeamRow> m_teams{this};
};

} // namespace parlour
