#include "ui/app/models.h"

#include "ui/app/wire.h"
#include "ui/exhibits/collection.h"
#include "ui/exhibits/finds.h"
#include "ui/kiosk/venuetranslations.h"
#include "ui/kiosk/visitormatch.h"
#include "ui/play/session.h"
#include "ui/players/seatchoice.h"
#include "ui/records/query.h"
#include "ui/studio/drafttranslations.h"
#include "ui/studio/fatetable.h"
#include "ui/studio/field.h"
#include "ui/studio/library.h"
#include "ui/studio/photosteps.h"
#include "ui/studio/questionanswers.h"
#include "ui/studio/storyscenes.h"
#include "ui/together/roomlist.h"

namespace parlour {

namespace {

void wireExhibits(Exhibits &model)
{
    Models &all = Models::of(qmlEngine(&model));
    QObject::connect(&all.language, &Language::changed, &model, &Exhibits::retranslate);
    QObject::connect(&model, &Exhibits::opened, &all.visitLog, &VisitLog::noteOpened);
}

} // namespace

Models::Models(Services &shared, QQmlEngine &engine)
    : QObject(&engine)
    , services(shared)
    , preferences(services.launch.kiosk ? nullptr : &services.settings)
    , device(engine.importPathList())
{
    connect(&language, &Language::changed, &engine, &QQmlEngine::retranslate, Qt::QueuedConnection);
    connect(&language, &Language::changed, &profiles, &Profiles::publish);
    connect(&jobs, &Jobs::ended, &studio, &Studio::changed);
    connect(&draft, &Draft::closed, &studio, &Studio::changed);
    connect(&draft, &Draft::unreadable, &jobs, &Jobs::told);
    connect(&connector, &RoomConnector::opened, &roomRules, &RoomRules::applyRemembered);
    connect(&room, &CurrentRoom::changed, this,
            [this] { device.keepAwake(room.hosting() || (room.active() && room.bigScreen())); });
    connect(&room, &CurrentRoom::left, this, [this] { grownUpLock.setChatAllowed(false); });
    if (services.launch.kiosk)
        connectKiosk();
}

// A job may be using any of the others.
Models::~Models()
{
    jobs.stop();
}

void Models::connectKiosk()
{
    connect(&offer, &Offer::loaded, &kiosk, &Kiosk::start);
    connect(&app, &App::troubled, &kiosk, &Kiosk::noteTrouble);
    connect(&kioskSettings, &KioskSettings::troubled, &kiosk, &Kiosk::noteTrouble);
    connect(&kioskFiles, &KioskFiles::sourceChosen, this,
            [this](const QString &folder) { pendingImport.bringFiles({folder}, false); });
    connect(&kiosk, &Kiosk::wiping, this, [this] {
        connector.cancel();
        room.forget();
        announcer.clear();
    });
}

Models &Models::of(const QQmlEngine *engine)
{
    return *engine->findChild<Models *>({}, Qt::FindDirectChildrenOnly);
}

void wire(Collection &model)
{
    wireExhibits(model);
    model.use(Models::of(qmlEngine(&model)).services.packs);
}

void wire(DraftTranslations &model)
{
    Models &all = Models::of(qmlEngine(&model));
    model.use(all.draft, all.jobs);
}

void wire(FateTable &model)
{
    model.use(Models::of(qmlEngine(&model)).draft);
}

void wire(Field &model)
{
    model.use(Models::of(qmlEngine(&model)).draft);
}

void wire(Finds &model)
{
    wireExhibits(model);
}

void wire(Library &model)
{
    QObject::connect(&Models::of(qmlEngine(&model)).studio, &Studio::changed, &model,
                     &Query::questionChanged);
}

void wire(PhotoSteps &model)
{
    model.use(Models::of(qmlEngine(&model)).draft);
}

void wire(Query &model)
{
    Models &all = Models::of(qmlEngine(&model));
    model.use(all.services, all.profiles, all.language, all.server);
}

void wire(QuestionAnswers &model)
{
    model.use(Models::of(qmlEngine(&model)).draft);
}

void wire(RoomList &model)
{
    model.use(Models::of(qmlEngine(&model)).server);
}

void wire(SeatChoice &model)
{
    Models &all = Models::of(qmlEngine(&model));
    model.use(all.profiles, all.preferences);
}

void wire(Session &model)
{
    Models &all = Models::of(qmlEngine(&model));
    model.use(all.services, all.profiles);
    QObject::connect(&all.language, &Language::changed, &model, &Session::reworded);
}

void wire(StoryScenes &model)
{
    model.use(Models::of(qmlEngine(&model)).draft);
}

void wire(VenueTranslations &model)
{
    Models &all = Models::of(qmlEngine(&model));
    model.use(all.kioskSettings, all.offer, all.jobs);
}

void wire(VisitorMatch &model)
{
    Models &all = Models::of(qmlEngine(&model));
    model.use(all.services, all.kiosk, all.kioskSettings, all.visitLog, all.preferences);
}

} // namespace parlour
