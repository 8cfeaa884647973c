#include "ui/services.h"

#include "authoring/builtinpacks.h"
#include "storage/rooms.h"

#include <QQmlEngine>

namespace parlour {

namespace {
constexpr auto engineProperty = "parlourServices";
}

Services::Services(Launch launchedWith, Clock &timeSource)
    : launch(std::move(launchedWith))
    , clock(timeSource)
    , database(launch.dataFolder)
{
    packs.installBuiltIn(builtInPacksStamp(), readBuiltInPacks);

    // What a power cut in the middle of a visit left behind.
    if (launch.kiosk) {
        RoomRepository(database).removeAll();
        profiles.forgetVisitor();
    }
}

void Services::attachTo(QQmlEngine &engine)
{
    engine.setProperty(engineProperty, QVariant::fromValue(this));
}

Services &Services::of(const QQmlEngine *engine)
{
    return *engine->property(engineProperty).value<Services *>();
}

Services &Services::of(const QObject *object)
{
    return of(qmlEngine(object));
}

} // namespace parlour
