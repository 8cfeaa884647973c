// The real app in a window, on a clock that moves only when told to.
#pragma once

#include "ui/app/engine.h"
#include "ui/app/models.h"

namespace parlour {

class Stage
{
public:
    Stage(const Launch &launch, QSize size);

    ManualClock clock;
    Services services;
    QQmlApplicationEngine engine;
    QQuickWindow *window;
    Models &models = Models::of(&engine);
};

} // namespace parlour
