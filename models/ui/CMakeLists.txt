add_library(parlour_ui STATIC)
parlour_target(parlour_ui HEADERS quick
    SOURCES
        announcer.cpp announcer.h
        app.cpp app.h
        colours.cpp colours.h
        device.cpp device.h
        engine.cpp engine.h
        focus.cpp focus.h
        gridfit.cpp gridfit.h
        inbox.cpp inbox.h
        language.cpp language.h
        layouts.cpp layouts.h
        pictureproviders.cpp pictureproviders.h
        platform.cpp platform.h
        preferences.cpp preferences.h
        profiles.cpp profiles.h
        rows.cpp rows.h
        services.cpp services.h
        session.cpp session.h
        sounds.cpp sounds.h

        games/chinmodel.cpp games/chinmodel.h
        games/endingmodel.cpp games/endingmodel.h
        games/gamemodel.cpp games/gamemodel.h
        games/heroclasses.cpp games/heroclasses.h
        games/memorymodel.cpp games/memorymodel.h
        games/memorymodes.cpp games/memorymodes.h
        games/questmodel.cpp games/questmodel.h
        games/racemodel.cpp games/racemodel.h
        games/rpsmodel.cpp games/rpsmodel.h
        games/tictactoemodel.cpp games/tictactoemodel.h
        kiosk/enrolment.cpp kiosk/enrolment.h
        kiosk/kiosk.cpp kiosk/kiosk.h
        kiosk/kioskfiles.cpp kiosk/kioskfiles.h
        kiosk/kiosksettings.cpp kiosk/kiosksettings.h
        kiosk/pin.cpp kiosk/pin.h
        kiosk/stafflock.cpp kiosk/stafflock.h
        kiosk/usagereport.cpp kiosk/usagereport.h
        kiosk/visitormatch.cpp kiosk/visitormatch.h
        kiosk/watchdog.cpp kiosk/watchdog.h

        records/gamesummary.cpp records/gamesummary.h
        records/history.cpp records/history.h
        records/leaderboard.cpp records/leaderboard.h
        records/packlist.cpp records/packlist.h
        records/pastresult.cpp records/pastresult.h
        records/query.cpp records/query.h
        records/savedgame.cpp records/savedgame.h
        records/stats.cpp records/stats.h

        studio/draft.cpp studio/draft.h studio/draftjobs.cpp
        studio/field.cpp studio/field.h
        studio/files.cpp studio/files.h
        studio/library.cpp studio/library.h
        studio/packgames.cpp studio/packgames.h
        studio/picked.cpp studio/picked.h
        studio/shelving.cpp studio/shelving.h
        studio/studio.cpp studio/studio.h

        together/countdown.cpp together/countdown.h
        together/devicekeys.cpp together/devicekeys.h
        together/entrance.cpp together/entrance.h
        together/guestresults.cpp together/guestresults.h
        together/party.cpp together/party.h
        together/reception.cpp together/reception.h
        together/room.cpp together/room.h
        together/roomlist.cpp together/roomlist.h
        together/server.cpp together/server.h
    PUBLIC parlour_authoring parlour_client Qt6::Quick
    PRIVATE parlour_art parlour_translations parlour_host PkgConfig::qrcodegen Qt6::Multimedia
)
qt_add_qml_module(parlour_ui
    URI Parlour.Models
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
)
# The generated type registration includes headers by their bare names.
target_include_directories(parlour_ui PRIVATE . games kiosk records studio together)

add_subdirectory(tour)
