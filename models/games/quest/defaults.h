// What a campaign gets for the parts that it leaves out.
#pragma once

#include "packs/campaign.h"

namespace parlour::quest {

/// Adds health and gold with a death and a fate, if it names no stats and is not plain; a class, if
/// it has none; a last ending that always holds; and after that, the endings that are scenes.
campaign::Campaign withDefaults(campaign::Campaign campaign);

/// The id of the ending that a scene is.
QString endingIdOf(const campaign::Quest &quest, const campaign::Scene &scene);

} // namespace parlour::quest
