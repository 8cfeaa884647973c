// How a match ended and who stands where. It is worked out once, so that every screen agrees.
#pragma once

#include "games/game.h"
#include "games/teams.h"

namespace parlour {

/// Why a seat forfeited, or why a match ended.
enum class Cause {
    /// It was played to its end.
    Finished,
    Left,
    /// Their connection was down for too long.
    Away,
    Stalled,
    Removed,
    /// The room's owner ended it.
    Stopped,
    /// Everyone had gone.
    Deserted,
};

constexpr auto jsonNames(Cause)
{
    return std::array{"finished", "left", "away", "stalled", "removed", "stopped", "deserted"};
}

enum class Decision {
    Won,
    /// Several are level at the top, and have beaten someone.
    Shared,
    Drawn,
    /// A game for one was lost, or the match was abandoned.
    None,
    /// Everyone played on one side, to the end.
    Together,
};

constexpr auto jsonNames(Decision)
{
    return std::array{"won", "shared", "drawn", "none", "together"};
}

struct PodiumStep
{
    int place = 1;
    QList<Seat> seats;
    /// In their place, in a match of teams.
    QList<int> teams;

    static void fields(auto &self, auto &&field)
    {
        field("place", self.place, json::Required);
        field("seats", self.seats, json::Required);
        field("teams", self.teams);
    }
};

struct MatchEnding
{
    Cause cause = Cause::Finished;
    /// Whose going ended it.
    std::optional<Seat> seat;
    Decision decision = Decision::None;
    QList<Seat> winners;
    /// In a match of teams, those that the winners are in.
    QList<int> teams;
    /// The first three places, best first. Nobody who has nothing to show is on it.
    QList<PodiumStep> podium;

    static void fields(auto &self, auto &&field)
    {
        field("cause", self.cause, json::Required);
        field("seat", self.seat);
        field("decision", self.decision, json::Required);
        field("winners", self.winners);
        field("teams", self.teams);
        field("podium", self.podium);
    }
};

/// The one who has won, or those who share the win.
QList<Seat> winnersOf(const Result &result);
Decision decisionOf(const Result &result);

/// `merits` are as Game::merits() gives them.
QList<PodiumStep> podiumOf(const Result &result, QList<qint64> merits);

/// Each player has their team's outcome, and keeps their own score.
Result byTeams(Result result, const QMap<Seat, int> &teams, const QList<TeamStanding> &standings);
/// With the teams in place of the players.
MatchEnding byTeams(MatchEnding ending, const QList<TeamStanding> &standings);

} // namespace parlour
