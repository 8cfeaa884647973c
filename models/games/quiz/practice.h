// What to practise next.
#pragma once

#include "games/rng.h"

#include <QHash>

namespace parlour::quiz {

/// `count` of the items: first those that were missed, then the next that were never asked, and
/// then any that are known. `known` has no entry for an item that was never asked.
QList<int> itemsToPractise(const QList<int> &items, const QHash<int, bool> &known, int count,
                           Rng &rng);

} // namespace parlour::quiz
