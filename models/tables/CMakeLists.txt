add_library(parlour_tables STATIC)
parlour_target(parlour_tables HEADERS core
    SOURCES
        clock.cpp clock.h
        dealer.cpp dealer.h
        localtable.cpp localtable.h
        matchreport.cpp matchreport.h
        referee.cpp referee.h
        replaytable.cpp replaytable.h
        resultsheet.cpp resultsheet.h
        table.h
    PUBLIC parlour_storage
)
