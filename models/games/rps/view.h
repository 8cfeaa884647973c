// What a Rock Paper Scissors player chooses, sends and sees. Of the round in play, a view holds
// only its reader's throw. Two who share a screen get a spectator's.
#pragma once

#include "games/game.h"

namespace parlour::rps {

enum class Hand { Rock, Paper, Scissors };

constexpr auto jsonNames(Hand)
{
    return std::array{"rock", "paper", "scissors"};
}

constexpr Hand winnerOver(Hand hand)
{
    return Hand((int(hand) + 1) % 3);
}

struct Round
{
    /// By seat.
    std::array<Hand, 2> hands{};

    std::optional<Seat> winner() const
    {
        if (hands[0] == hands[1])
            return std::nullopt;
        return hands[0] == winnerOver(hands[1]) ? 0 : 1;
    }

    static void fields(auto &self, auto &&field)
    {
        field("first", self.hands[0], json::Required);
        field("second", self.hands[1], json::Required);
    }
};

struct Options
{
    /// 1, 3 or 5.
    int bestOf = 3;
    /// The latest rounds of the matches before this rematch, for a bot to learn from.
    QList<Round> earlier;

    static void fields(auto &self, auto &&field)
    {
        field("bestOf", self.bestOf);
        field("earlier", self.earlier);
    }
};

struct Move
{
    Hand hand = Hand::Rock;

    static void fields(auto &self, auto &&field) { field("hand", self.hand, json::Required); }
};

struct View
{
    int winsNeeded = 0;
    /// By seat.
    QList<int> wins;
    /// By seat: has thrown in this round. Once both have, the count-in is running.
    QList<bool> ready;
    /// The reader's, in this round.
    std::optional<Hand> thrown;
    /// Those that have been revealed.
    QList<Round> rounds;
    QList<Round> earlier;

    static void fields(auto &self, auto &&field)
    {
        field("winsNeeded", self.winsNeeded);
        field("wins", self.wins);
        field("ready", self.ready);
        field("thrown", self.thrown);
        field("rounds", self.rounds);
        field("earlier", self.earlier);
    }
};

constexpr Millis countIn{1350};

} // namespace parlour::rps
