// Turns Ctrl+C and SIGTERM into an orderly end, so that the database is closed as one whole file.
#pragma once

namespace parlour {

/// Call it once there is an application. Its event loop then ends with the status 0.
void stopCleanlyOnSignals();

} // namespace parlour
