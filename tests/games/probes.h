// What the shared suite must be told about each game in the catalogue.
#pragma once

#include "games/match.h"

namespace parlour::test {

struct Probe
{
    /// Bots play the last.
    QList<Setup> setups;
    PackPointer pack;

    /// Any move, legal or not. Played often enough, they must end the match.
    std::function<QJsonObject(const QJsonObject &view, Rng &rng)> randomMove;

    /// Describes a secret that the viewer's view gives away, or returns nothing.
    std::function<QString(const Match &match, Viewer viewer)> leak;
};

/// Each probe_GAME.cpp calls this to give a constant its value.
bool addProbe(const QString &game, Probe (*make)());

/// The view as JSON, to search for secrets in.
QString textOf(const Match &match, Viewer viewer);

Setup inTwoTeams(Setup setup);

/// The view of the game for two: in a knock-out, that of the reader's bout.
QJsonValue boutIn(const QJsonObject &view);

/// Ends the program if the game has none.
Probe probeFor(const QString &game);

/// Whether players also forfeit, come back and drop in, as far as the match lets them.
enum class Company { Steady, Restless };

/// Plays random moves, pauses and waits until the match ends or a limit is reached. `attempt`
/// makes each move, and may check what comes of it.
using MakeMove = std::function<void(Match &, Seat, const QJsonObject &move, Millis now)>;
void playRandomly(Match &match, const Probe &probe, Rng &rng, Company company = Company::Steady,
                  const MakeMove &attempt = {});

} // namespace parlour::test
