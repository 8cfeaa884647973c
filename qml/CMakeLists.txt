set(singletons
    controls/Taps.qml
    games/Games.qml
    pages/Nav.qml
    theme/Format.qml
    theme/Theme.qml
)
set_source_files_properties(${singletons} PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

file(GLOB_RECURSE screens CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)

add_library(parlour_qml STATIC)
parlour_target(parlour_qml HEADERS quick PUBLIC parlour_ui)
# Bindings here are light, and compiling them to C++ would double the build time.
set_target_properties(parlour_qml PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(parlour_qml
    URI Parlour
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    IMPORT_PATH ${QT_QML_OUTPUT_DIRECTORY}
    QML_FILES ${screens}
)
add_dependencies(parlour_qml parlour_ui)

# Linking this gives a program both QML modules.
add_library(parlour_screens OBJECT plugins.cpp)
target_link_libraries(parlour_screens PUBLIC parlour_qml parlour_qmlplugin parlour_uiplugin)
