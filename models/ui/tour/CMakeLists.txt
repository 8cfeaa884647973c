file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)

# Each game's tour adds itself to the list, and a linker would leave those out of an archive.
add_library(parlour_tour OBJECT)
parlour_target(parlour_tour HEADERS quick
    SOURCES ${sources}
    PUBLIC parlour_ui parlour_authoring parlour_host
)
