// Uses a kiosk as its visitors and its staff do, with no keyboard but the one on the screen.
#pragma once

#include "ui/tour/tour.h"

namespace parlour {

/// Stores the PIN in a data folder that is not in use, and gives settings for a kiosk on it.
Launch kioskLaunch(const QString &dataFolder, const QString &pin = "2468");

void beginVisit(Driver &driver);
/// Types into the field that has the focus. A line feed is Enter.
void typeOnScreen(Driver &driver, const QString &text);
/// From a visitor's home page to the question about a name.
void winFirstLevel(Driver &driver);

/// Holds the corner until the PIN pad shows.
void callPinPad(Driver &driver);
void enterPin(Driver &driver, const QString &pin);
void becomeStaff(Driver &driver);

/// Starts at the attract screen of a new kiosk.
void tourKiosk(Driver &driver, const Look &look);

} // namespace parlour
