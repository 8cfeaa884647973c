add_library(parlour_host STATIC)
parlour_target(parlour_host HEADERS core
    SOURCES
        disguises.cpp disguises.h
        hostservices.h
        host.cpp host.h
        limits.h
        metricsserver.cpp metricsserver.h
        monitor.cpp monitor.h
        names.cpp names.h
        picturecache.cpp picturecache.h
        platformfiles.cpp platformfiles.h
        practice.h
        ratelimit.cpp ratelimit.h
        secrets.cpp secrets.h
        wordfilter.cpp wordfilter.h
        wordlists.cpp wordlists.h

        api/accountroutes.cpp
        api/call.cpp api/call.h
        api/catalogueroutes.cpp
        api/classicroutes.cpp
        api/fileroutes.cpp
        api/mediaroutes.cpp
        api/offerroutes.cpp
        api/packroutes.cpp
        api/recordroutes.cpp
        api/resultroutes.cpp
        api/roomroutes.cpp
        api/router.cpp api/router.h
        api/routes.h
        api/venueroutes.cpp

        http/connection.cpp http/connection.h
        http/form.cpp http/form.h
        http/listener.cpp http/listener.h
        http/message.cpp http/message.h
        http/requestreader.cpp http/requestreader.h

        rooms/activity.h
        rooms/admission.cpp rooms/admission.h
        rooms/attendance.h
        rooms/briefing.cpp rooms/briefing.h
        rooms/chat.cpp rooms/chat.h
        rooms/commitcycle.cpp rooms/commitcycle.h
        rooms/connections.cpp rooms/connections.h
        rooms/creation.cpp rooms/creation.h
        rooms/dealing.cpp rooms/dealing.h
        rooms/roomdirectory.cpp rooms/roomdirectory.h
        rooms/erasure.cpp rooms/erasure.h
        rooms/journal.cpp rooms/journal.h
        rooms/memberrequests.cpp rooms/memberrequests.h
        rooms/membership.cpp rooms/membership.h
        rooms/moderation.cpp rooms/moderation.h
        rooms/outbox.h
        rooms/ownerrequests.cpp rooms/ownerrequests.h
        rooms/packaccess.cpp rooms/packaccess.h
        rooms/peer.cpp rooms/peer.h
        rooms/room.cpp rooms/room.h
        rooms/roommatch.cpp rooms/roommatch.h
        rooms/roster.cpp rooms/roster.h
        rooms/seating.cpp rooms/seating.h
        rooms/standin.cpp rooms/standin.h
        rooms/teams.cpp rooms/teams.h
        rooms/turnclock.cpp rooms/turnclock.h
        rooms/updates.cpp rooms/updates.h
        rooms/uptime.cpp rooms/uptime.h
        rooms/objection.h
    PUBLIC parlour_protocol
    PRIVATE parlour_authoring parlour_host_files Boost::headers PkgConfig::qrcodegen PkgConfig::sodium
        Qt6::WebSockets
)
