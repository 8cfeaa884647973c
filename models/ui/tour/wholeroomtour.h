// One party, on the big screen, through every game for a whole room and on to its results.
#pragma once

#include "ui/tour/tour.h"

namespace parlour {

/// It starts on the home page.
void tourWholeRoom(Driver &driver, const Look &look);

} // namespace parlour
