// Plays the real screens on throw-away data, and stops at each to be looked at.
#pragma once

#include "ui/tour/driver.h"

namespace parlour {

/// Called at each stop, with a name such as "memory-play".
using Look = std::function<void(const QString &name)>;

/// From the home page, plays one game. It must stop at "play" and at "end".
using GameTour = void (*)(Driver &, const Look &);

/// Each game calls this to give a constant its value.
bool addTour(const QString &game, GameTour tour);

/// Settings for a stage on which the same things happen every time.
Launch tourLaunch(const QString &dataFolder);

/// From the home page, makes a profile and returns there.
void makeProfile(Driver &driver, const QString &name);

/// Presses the field with this name, and replaces its text.
void fillIn(Driver &driver, const QString &field, const QString &text);

/// Presses Back until the home page shows.
void goHome(Driver &driver);

/// Starts at the home page of a new data folder. With a game's id it leaves out the other games.
void takeTour(Driver &driver, const QString &playerName, const QString &onlyGame, const Look &look);

/// Saves NAME.png in `folder` for each stop, and returns how many there were.
Expected<int> saveScreenshots(const QString &folder, const QString &onlyGame, bool onlyKiosk,
                              QSize size);

} // namespace parlour
