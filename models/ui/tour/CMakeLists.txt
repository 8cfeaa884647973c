add_library(parlour_tour STATIC)
parlour_target(parlour_tour HEADERS quick
    SOURCES
        chintour.cpp chintour.h
        driver.cpp driver.h
        dueltours.cpp dueltours.h
        kiosktour.cpp kiosktour.h
        memorytour.cpp memorytour.h
        questtour.cpp questtour.h
        stage.cpp stage.h
        studiotour.cpp studiotour.h
        togethertour.cpp togethertour.h
        tour.cpp tour.h
    PUBLIC parlour_ui
    PRIVATE parlour_authoring parlour_host
)
