// What the players of a knock-out see. Their moves are those of the game that it is made of.
#pragma once

#include "games/rounds/rounds.h"

namespace parlour::knockout {

struct Options
{
    static constexpr int fewestSeconds = 10;
    static constexpr int mostSeconds = 120;

    bool knockout = false;
    /// For each move.
    int seconds = 30;
    /// The next round waits for the host.
    bool paced = false;

    static void fields(auto &self, auto &&field)
    {
        field("knockout", self.knockout);
        field("seconds", self.seconds);
        field("paced", self.paced);
    }
};

/// How a pairing was settled.
enum class By {
    Play,
    /// There was no opponent.
    Bye,
    /// The other had left, or did not move in time.
    Walkover,
    /// After the draws, the one who had thought for less long.
    Speed,
    Lot,
};

constexpr auto jsonNames(By)
{
    return std::array{"play", "bye", "walkover", "speed", "lot"};
}

/// A place in the bracket.
struct Pairing
{
    /// Empty while it is not known, and for a bye's opponent.
    std::optional<Seat> first;
    std::optional<Seat> second;
    std::optional<Seat> winner;
    By by = By::Play;

    bool has(Seat seat) const { return first == seat || second == seat; }

    static void fields(auto &self, auto &&field)
    {
        field("first", self.first);
        field("second", self.second);
        field("winner", self.winner);
        field("by", self.by);
    }
};

struct BoutView
{
    Pairing pairing;
    /// How many of its games were drawn before this one.
    int draws = 0;
    /// This one is drawn, and is about to be played again.
    bool drawn = false;
    /// For the move that is due.
    Stopwatch stopwatch;
    std::optional<Millis> length;
    /// The game's own view, in which the first is seat 0.
    QJsonObject game;

    static void fields(auto &self, auto &&field)
    {
        Pairing::fields(self.pairing, field);
        field("draws", self.draws);
        field("drawn", self.drawn);
        field("stopwatch", self.stopwatch);
        field("length", self.length);
        field("game", self.game);
    }
};

/// Where the reader is in the round that is being played.
enum class Fate { Watching, Playing, Bye, Through, Out };

constexpr auto jsonNames(Fate)
{
    return std::array{"watching", "playing", "bye", "through", "out"};
}

struct View
{
    /// A player is sent no more of the bracket than this many of its last rounds.
    static constexpr int roundsForPlayers = 3;

    /// Asking while a round is played, and Revealed between rounds.
    rounds::Phase phase = rounds::Phase::Ready;
    /// From 1.
    int round = 1;
    int rounds = 1;
    Stopwatch stopwatch;
    /// What the stopwatch will read when this phase ends by itself.
    std::optional<Millis> length;
    /// By round, ending with the final.
    QList<QList<Pairing>> bracket;
    /// The reader's own in this round, or the final.
    std::optional<BoutView> bout;
    Fate fate = Fate::Watching;

    static void fields(auto &self, auto &&field)
    {
        field("phase", self.phase);
        field("round", self.round);
        field("rounds", self.rounds);
        field("stopwatch", self.stopwatch);
        field("length", self.length);
        field("bracket", self.bracket);
        field("bout", self.bout);
        field("fate", self.fate);
    }
};

} // namespace parlour::knockout
