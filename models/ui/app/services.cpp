#include "ui/app/services.h"

#include "authoring/builtinpacks.h"
#include "packs/scratchfolder.h"
#include "storage/draftfiles.h"

#include <QThreadPool>

namespace parlour {

Services::Services(Launch launchedWith, Clock &timeSource)
    : launch(std::move(launchedWith))
    , clock(timeSource)
    , database(launch.dataFolder)
    , drafts(draftsFolderIn(launch.dataFolder))
{
    packs.installBuiltIn(builtInPacksStamp(), readBuiltInPacks);

    // What a kill or a power cut left behind, in the middle of an import or a visit.
    if (launch.kiosk)
        profiles.forgetVisitor();
    database.scrub();
    QThreadPool::globalInstance()->start([folder = launch.dataFolder] {
        ScratchFolder::sweep();
        ScratchFolder::sweep(folder);
        ScratchFolder::sweep(draftsFolderIn(folder));
    });
}

} // namespace parlour
