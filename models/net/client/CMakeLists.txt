add_library(parlour_client STATIC)
parlour_target(parlour_client HEADERS core
    SOURCES
        deckfetch.cpp deckfetch.h
        hostclient.cpp hostclient.h
        mediashelf.cpp mediashelf.h
        packdownload.cpp packdownload.h
        remoterecords.cpp remoterecords.h
        remotetable.cpp remotetable.h
        roomclient.cpp roomclient.h
        roomsocket.cpp roomsocket.h
        venuesync.cpp venuesync.h
    PUBLIC parlour_protocol
    PRIVATE parlour_authoring Qt6::WebSockets
)
