# Qt finds the QML modules to ship by scanning the program's own files, but the screens are in a
# library. So the program gets one file that repeats their imports.

block()
    file(GLOB_RECURSE screens CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${screens})

    set(imports "")
    foreach(screen IN LISTS screens)
        file(STRINGS ${screen} lines REGEX "^import Qt")
        list(APPEND imports ${lines})
    endforeach()
    list(TRANSFORM imports REPLACE " as .*" "")
    # Only a Linux kiosk loads the keyboard, which is under the GPL.
    list(FILTER imports EXCLUDE REGEX VirtualKeyboard)
    list(REMOVE_DUPLICATES imports)
    list(JOIN imports "\n" imports)

    set(folder ${CMAKE_CURRENT_BINARY_DIR}/scanned)
    file(CONFIGURE OUTPUT ${folder}/Imports.qml CONTENT "${imports}\n\nQtObject {}\n")
    qt_add_resources(parlour scanned PREFIX /scanned BASE ${folder} FILES ${folder}/Imports.qml)
    set_target_properties(parlour PROPERTIES QT_QML_ROOT_PATH ${folder})
endblock()
