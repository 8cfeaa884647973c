// How a room's owner wants it run, whatever it plays.
#pragma once

#include "packs/json.h"

#include <array>

namespace parlour::protocol {

/// What a newcomer is called.
enum class Naming {
    Typed,
    Generated,
    /// By a generated name, until the host has approved the one that they typed.
    Approved,
};

constexpr auto jsonNames(Naming)
{
    return std::array{"typed", "generated", "approved"};
}

/// Who decides on the teams. Anyone who has none when they start to play gets the smallest.
enum class Teaming { Dealt, Picked, Arranged };

constexpr auto jsonNames(Teaming)
{
    return std::array{"dealt", "picked", "arranged"};
}

struct HouseRules
{
    bool filtered = true;
    /// Only the host may chat: among a few, and in a game for the whole room.
    bool quiet = false;
    bool quietInCrowd = true;
    Naming naming = Naming::Typed;
    /// How many, in the games that can have them. 0 for none.
    int teams = 0;
    Teaming teaming = Teaming::Dealt;

    bool operator==(const HouseRules &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("filtered", self.filtered);
        field("quiet", self.quiet);
        field("quietInCrowd", self.quietInCrowd);
        field("naming", self.naming);
        field("teams", self.teams);
        field("teaming", self.teaming);
    }
};

} // namespace parlour::protocol
