// One of the few at the top of a game for the whole room, as a row of a list.
#pragma once

#include "games/rounds/standing.h"
#include "ui/play/session.h"

namespace parlour {

struct LeaderRow
{
    rounds::Leader leader;
    QString name;
    QString avatar;
    int member = 0;
    bool own = false;
    /// How far they have got, from 0 to 1, in a game where that can be told.
    double progress = 0;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("avatar", self.avatar);
        field("member", self.member);
        field("own", self.own);
        field("place", self.leader.place);
        field("points", self.leader.points);
        field("progress", self.progress);
    }
};

inline QList<LeaderRow> leaderRows(const Session &session, const QList<rounds::Leader> &top)
{
    if (top.isEmpty())
        return {};
    const QStringList names = session.names();
    const QStringList avatars = session.avatars();
    const QList<int> members = session.members();
    QList<LeaderRow> rows;
    // It may have come from a stranger's host.
    for (const rounds::Leader &leader : top.mid(0, rounds::Leader::mostShown)) {
        const Seat seat = leader.seat;
        rows.append({leader, names.value(seat), avatars.value(seat), members.value(seat),
                     session.ownSeats().contains(seat)});
    }
    return rows;
}

} // namespace parlour
