// Gives QML each of the window's Models under its class's name.
#pragma once

#include "ui/app/models.h"

#include <QtQml/qqmlregistration.h>

namespace parlour {

#define PARLOUR_SINGLETON(Class, member)                                                           \
    struct Class##Singleton                                                                        \
    {                                                                                              \
        Q_GADGET                                                                                   \
        QML_FOREIGN(parlour::Class)                                                                \
        QML_NAMED_ELEMENT(Class)                                                                   \
        QML_SINGLETON                                                                              \
    public:                                                                                        \
        static Class *create(QQmlEngine *engine, QJSEngine *)                                      \
        {                                                                                          \
            return lend(Models::of(engine).member);                                                \
        }                                                                                          \
    };

/// Otherwise the engine would delete it.
template<typename T>
T *lend(T &model)
{
    QJSEngine::setObjectOwnership(&model, QJSEngine::CppOwnership);
    return &model;
}

PARLOUR_SINGLETON(AccountRequests, accountRequests)
PARLOUR_SINGLETON(App, app)
PARLOUR_SINGLETON(CurrentRoom, room)
PARLOUR_SINGLETON(Device, device)
PARLOUR_SINGLETON(Draft, draft)
PARLOUR_SINGLETON(DraftJobs, draftJobs)
PARLOUR_SINGLETON(Enrolment, enrolment)
PARLOUR_SINGLETON(GrownUpLock, grownUpLock)
PARLOUR_SINGLETON(Kiosk, kiosk)
PARLOUR_SINGLETON(KioskFiles, kioskFiles)
PARLOUR_SINGLETON(KioskHome, kioskHome)
PARLOUR_SINGLETON(KioskSettings, kioskSettings)
PARLOUR_SINGLETON(Language, language)
PARLOUR_SINGLETON(Moderator, moderator)
PARLOUR_SINGLETON(Offer, offer)
PARLOUR_SINGLETON(Pacing, pacing)
PARLOUR_SINGLETON(PartyAddress, partyAddress)
PARLOUR_SINGLETON(PartyRecovery, partyRecovery)
PARLOUR_SINGLETON(PendingImport, pendingImport)
PARLOUR_SINGLETON(PracticeChoice, practiceChoice)
PARLOUR_SINGLETON(Preferences, preferences)
PARLOUR_SINGLETON(Profiles, profiles)
PARLOUR_SINGLETON(Rewards, rewards)
PARLOUR_SINGLETON(RoomConnector, connector)
PARLOUR_SINGLETON(RoomRules, roomRules)
PARLOUR_SINGLETON(Server, server)
PARLOUR_SINGLETON(Sounds, sounds)
PARLOUR_SINGLETON(StaffLock, staffLock)
PARLOUR_SINGLETON(Studio, studio)
PARLOUR_SINGLETON(TileEditor, tileEditor)
PARLOUR_SINGLETON(Voice, voice)
PARLOUR_SINGLETON(Announcer, announcer)
PARLOUR_SINGLETON(Jobs, jobs)

} // namespace parlour
