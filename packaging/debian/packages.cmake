# Has CPack make a .deb of each component, in dist/ under the build folder.

set(debian ${CMAKE_CURRENT_LIST_DIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME parlour)
set(CPACK_PACKAGE_CONTACT "Parlour developers <parlour@example.org>")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/cpack)
set(CPACK_OUTPUT_FILE_PREFIX ${PROJECT_BINARY_DIR}/dist)
set(CPACK_COMPONENTS_ALL app server)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${debian}/documents.cmake)
# CPack would put this one line above each package's own description.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
if(NOT CMAKE_CROSSCOMPILING)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# dpkg-shlibdeps finds the linked libraries, which bring the X11, offscreen, SVG and TLS plugins.
# The rest of what is loaded at run time is named here.
set(plugins "libheif1, libqt6sql6-sqlite, qt6-image-formats-plugins")
set(build_packages ${debian}/../linux/build-packages.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${build_packages})
file(STRINGS ${build_packages} qml_modules REGEX "^qml6-module-")
list(FILTER qml_modules EXCLUDE REGEX "qttest|virtualkeyboard")
list(JOIN qml_modules ", " qml_modules)
file(STRINGS ${build_packages} fonts REGEX "^fonts-")
list(JOIN fonts ", " fonts)

set(CPACK_DEBIAN_APP_PACKAGE_NAME parlour)
# Debian's section "games" is for programs in /usr/games.
set(CPACK_DEBIAN_APP_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_APP_PACKAGE_DEPENDS "${plugins}, ${qml_modules}, libgl1-mesa-dri, qt6-qpa-plugins")
set(CPACK_DEBIAN_APP_PACKAGE_RECOMMENDS
    "ca-certificates, ${fonts}, qt6-wayland, qt6-speech-speechd-plugin, speech-dispatcher-espeak-ng")
string(JOIN ", " CPACK_DEBIAN_APP_PACKAGE_SUGGESTS cage seatd xwayland pulseaudio parlour-server
    qml6-module-qt-labs-folderlistmodel qml6-module-qtquick-virtualkeyboard qt6-virtualkeyboard-plugin)
set(CPACK_DEBIAN_APP_PACKAGE_CONTROL_EXTRA ${debian}/app/postinst)
set(CPACK_DEBIAN_APP_DESCRIPTION [[six games to play with your own pictures and stories
Memory, Whose Chin?, Quest, Rock Paper Scissors, Tic-tac-toe and a Quiz, for
one player, for several round one screen, or across devices.

This package holds the app, the parlour-pack tool, and a service that runs
the app as a kiosk once it is enabled.]])

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME parlour-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS
    "${plugins}, systemd | systemd-standalone-sysusers | systemd-sysusers")
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "libqt6sql6-psql")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA
    ${debian}/server/postinst ${debian}/server/prerm ${debian}/server/postrm)
set(CPACK_DEBIAN_SERVER_DESCRIPTION [[accounts, leaderboards and rooms for the Parlour games
One port serves a REST API and the rooms in which people play across devices.
The data is kept in SQLite or PostgreSQL.

The service listens on this machine alone until it is told otherwise.]])

include(CPack)
