// Teams, and how they stand.
#pragma once

#include "games/wholeroom.h"

namespace parlour {

constexpr int fewestTeams = 2;
constexpr int mostTeams = 8;

/// A team is called after its picture, which is one of the avatars.
QString teamAvatar(int team);
QString teamName(int team);

struct TeamStanding
{
    int team = 0;
    /// From 1. Those with the same points share a place.
    int place = 1;
    int points = 0;

    static void fields(auto &self, auto &&field)
    {
        field("team", self.team, json::Required);
        field("place", self.place);
        field("points", self.points);
    }
};

/// The leader first. In each round a team gets the mean of its players who were in that round, so
/// its size does not matter, and nor does someone's coming late or leaving.
QList<TeamStanding> teamStandings(const QMap<Seat, int> &teams, const QList<PlayedRound> &rounds);

} // namespace parlour
