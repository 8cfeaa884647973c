add_library(parlour_host STATIC)
parlour_target(parlour_host HEADERS core
    SOURCES
        backing.h
        host.cpp host.h
        limits.h
        names.cpp names.h
        ratelimit.cpp ratelimit.h
        secrets.cpp secrets.h
        wordfilter.cpp wordfilter.h

        api/accountroutes.cpp
        api/call.cpp api/call.h
        api/classicroutes.cpp
        api/fileroutes.cpp
        api/mediaroutes.cpp
        api/packroutes.cpp
        api/recordroutes.cpp
        api/roomroutes.cpp
        api/router.cpp api/router.h
        api/routes.h
        api/venueroutes.cpp

        http/connection.cpp http/connection.h
        http/form.cpp http/form.h
        http/listener.cpp http/listener.h
        http/message.cpp http/message.h
        http/requestreader.cpp http/requestreader.h

        rooms/chat.cpp rooms/chat.h
        rooms/creation.cpp rooms/creation.h
        rooms/door.cpp rooms/door.h
        rooms/journal.cpp rooms/journal.h
        rooms/outbox.h
        rooms/peer.cpp rooms/peer.h
        rooms/room.cpp rooms/room.h
        rooms/roomclock.cpp
        rooms/roomdeal.cpp
        rooms/roomentry.cpp
        rooms/roommatch.cpp rooms/roommatch.h
        rooms/roomrequests.cpp
        rooms/roster.cpp rooms/roster.h
        rooms/uptime.cpp rooms/uptime.h
    PUBLIC parlour_protocol
    PRIVATE parlour_authoring parlour_host_files Boost::headers PkgConfig::sodium Qt6::WebSockets
)
