// Sets up a QML engine for Parlour. The app, the screenshot tour and the tests all start here.
#pragma once

#include "ui/app/services.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace parlour {

/// The services must outlive the engine.
void prepareEngine(QQmlEngine &engine, Services &services);

/// Prepares the engine and loads the main window, not yet shown. Null if that fails.
QQuickWindow *loadMainWindow(QQmlApplicationEngine &engine, Services &services);

} // namespace parlour
