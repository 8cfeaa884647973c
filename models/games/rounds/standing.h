// What a view says of how a room stands: the reader's own part, and the few at the top.
#pragma once

#include "games/setup.h"

namespace parlour::rounds {

struct Own
{
    /// False for someone who has left, or who joins at the next round.
    bool playing = false;
    bool answered = false;
    QString text;
    /// In this round, once it is revealed.
    int gained = 0;

    // From the rounds that have been revealed.
    int points = 0;
    int place = 1;
    int knew = 0;
    int asked = 0;

    static void fields(auto &self, auto &&field)
    {
        field("playing", self.playing);
        field("answered", self.answered);
        field("text", self.text);
        field("gained", self.gained);
        field("points", self.points);
        field("place", self.place);
        field("knew", self.knew);
        field("asked", self.asked);
    }
};

struct Leader
{
    static constexpr int mostShown = 5;

    Seat seat = 0;
    int place = 1;
    int points = 0;

    static void fields(auto &self, auto &&field)
    {
        field("seat", self.seat);
        field("place", self.place);
        field("points", self.points);
    }
};

} // namespace parlour::rounds
