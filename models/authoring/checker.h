// Finds what would spoil play with a pack. Built-in packs pass the same checks as a user's.
#pragma once

#include "authoring/explorer.h"
#include "authoring/packfile.h"
#include "authoring/pictures.h"

namespace parlour {

struct CheckReport
{
    Findings findings;
    /// For a campaign that has quests.
    std::optional<Exploration> exploration;
};

CheckReport checkPack(const PackContents &contents, Origin origin,
                      const ExplorerLimits &limits = {});

/// Quick enough to follow typing.
constexpr ExplorerLimits quickExploration{.states = 5000, .runs = 200, .warnOfUnseen = false};

/// For a pack whose media have just been converted, and so are sound.
Findings checkWithoutMedia(const Pack &pack, const ExplorerLimits &limits,
                           const CarryOn &carryOn = {});

} // namespace parlour
