// Plays a campaign every way that it can, to find what no player can reach or get out of.
#pragma once

#include "authoring/findings.h"
#include "packs/campaign.h"

#include <functional>

namespace parlour {

struct ExplorerLimits
{
    /// Past this many states, the search stops and relies on the random runs.
    int states = 100'000;
    int runs = 10'000;
    /// Warn of what a search that stopped early has not reached.
    bool warnOfUnseen = true;
};

struct EndingCount
{
    campaign::Ending ending;
    int runs = 0;
};

struct Exploration
{
    int states = 0;
    /// Every state was seen. If not, what was never reached is only a warning.
    bool complete = false;
    /// Each with a random class, random open quests and choices, and fair dice.
    int runs = 0;
    QList<EndingCount> endings;
};

/// Asked all through a long check, which gives up, unfinished, once it returns false.
using CarryOn = std::function<bool()>;

Exploration explore(const campaign::Campaign &campaign, const ExplorerLimits &limits,
                    Findings &findings, const CarryOn &carryOn = {});

} // namespace parlour
