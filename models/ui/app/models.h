// The one place that makes a window's long-lived models, hands each what it needs, and connects
// them. None of them looks another up.
#pragma once

#include "ui/access/announcer.h"
#include "ui/album/rewards.h"
#include "ui/app/app.h"
#include "ui/app/services.h"
#include "ui/device/device.h"
#include "ui/files/jobs.h"
#include "ui/kiosk/enrolment.h"
#include "ui/kiosk/kiosk.h"
#include "ui/kiosk/kioskfiles.h"
#include "ui/kiosk/kioskhome.h"
#include "ui/kiosk/kiosksettings.h"
#include "ui/kiosk/offer.h"
#include "ui/kiosk/stafflock.h"
#include "ui/kiosk/tileeditor.h"
#include "ui/kiosk/visitlog.h"
#include "ui/lock/grownuplock.h"
#include "ui/media/sounds.h"
#include "ui/media/voice.h"
#include "ui/players/profiles.h"
#include "ui/settings/language.h"
#include "ui/settings/preferences.h"
#include "ui/studio/draft.h"
#include "ui/studio/draftjobs.h"
#include "ui/studio/pendingimport.h"
#include "ui/studio/studio.h"
#include "ui/together/accountrequests.h"
#include "ui/together/currentroom.h"
#include "ui/together/moderator.h"
#include "ui/together/pacing.h"
#include "ui/together/partyaddress.h"
#include "ui/together/partyrecovery.h"
#include "ui/together/practicechoice.h"
#include "ui/together/roomconnector.h"
#include "ui/together/roomrules.h"
#include "ui/together/server.h"

#include <QQmlEngine>

namespace parlour {

class Models final : public QObject
{
    Q_OBJECT

public:
    /// It belongs to the engine.
    Models(Services &shared, QQmlEngine &engine);
    ~Models() override;

    static Models &of(const QQmlEngine *engine);

    Services &services;
    const PackTransfer transfer{services.drafts, services.packs};

    Announcer announcer{this};
    Preferences preferences;
    Language language{preferences};
    App app{services, language};
    Device device;
    /// Before the profiles, so that it is known by the time the first page can be used.
    GrownUpLock grownUpLock{services, preferences};
    Profiles profiles{services, preferences};
    Rewards rewards{preferences, profiles};
    Sounds sounds{services.media, preferences};
    Voice voice{preferences, language};

    Jobs jobs{this};
    Studio studio{jobs, transfer};
    Draft draft{services.drafts};
    DraftJobs draftJobs{draft, studio, jobs, transfer};
    PendingImport pendingImport{jobs,      transfer,          draft,
                                draftJobs, services.settings, services.launch.kiosk};

    Server server{services, preferences, profiles};
    AccountRequests accountRequests{server};
    CurrentRoom room{services.clock, server};
    RoomConnector connector{services, preferences, profiles, server, room};
    RoomRules roomRules{room, preferences};
    Moderator moderator{room};
    Pacing pacing{room};
    PartyAddress partyAddress{room, services.clock};
    PracticeChoice practiceChoice{room};
    PartyRecovery partyRecovery{services, room, connector, practiceChoice};

    KioskSettings kioskSettings{services};
    Offer offer{services, kioskSettings};
    Kiosk kiosk{services, kioskSettings, preferences, jobs};
    KioskHome kioskHome{services, kioskSettings, offer, language};
    TileEditor tileEditor{services, kioskSettings, offer};
    VisitLog visitLog{services, kiosk, language};
    KioskFiles kioskFiles{services, jobs, transfer, kioskSettings, tileEditor};
    StaffLock staffLock{services, kiosk};
    Enrolment enrolment{services, kiosk, kioskSettings};

private:
    void connectKiosk();
};

} // namespace parlour
