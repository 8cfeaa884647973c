// Where to draw a quest's scenes, so that the story reads from the top down.
#pragma once

#include "packs/campaign.h"

namespace parlour {

/// Scenes are numbered from the opening, which is 0.
struct SceneLayout
{
    struct Node
    {
        /// The fewest choices that lead to it. Those that nothing leads to are below the rest.
        int level = 0;
        /// From the middle, in steps of one scene.
        double lane = 0;
    };

    QList<Node> nodes;
    QList<std::pair<int, int>> links;
    int levels = 0;
    int lanes = 0;
};

SceneLayout layOutScenes(const campaign::Quest &quest);

} // namespace parlour
