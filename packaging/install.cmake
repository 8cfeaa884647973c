# What `cmake --install` puts where, in the components `app` and `server`.

include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS parlour COMPONENT app BUNDLE DESTINATION . COMPONENT app)
# On macOS, Qt is deployed inside the app's bundle, where these two would not find it.
if(NOT APPLE)
    install(TARGETS parlour-pack COMPONENT app)
    install(TARGETS parlour-server COMPONENT server)
endif()

if(APPLE OR WIN32)
    qt_generate_deploy_qml_app_script(TARGET parlour OUTPUT_SCRIPT deploy)
    install(SCRIPT ${deploy} COMPONENT app)
endif()
if(NOT LINUX)
    return()
endif()

block()
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME app)
    set(share ${CMAKE_INSTALL_DATADIR})

    install(FILES ${here}/linux/parlour.desktop DESTINATION ${share}/applications)
    install(FILES ${here}/linux/parlour-mime.xml DESTINATION ${share}/mime/packages RENAME parlour.xml)
    install(FILES ${here}/linux/${PARLOUR_APP_ID}.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES resources/icons/parlour.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    foreach(size 48 128)
        install(FILES ${here}/linux/icons/${size}.png
            DESTINATION ${share}/icons/hicolor/${size}x${size}/apps RENAME parlour.png)
    endforeach()
    install(FILES ${here}/linux/man/parlour.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES ${here}/linux/man/parlour-pack.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

    install(PROGRAMS ${here}/kiosk/parlour-kiosk TYPE BIN)
    install(FILES ${here}/kiosk/parlour-kiosk.service ${here}/kiosk/parlour-kiosk-sound.service
        DESTINATION lib/systemd/system)
    install(FILES ${here}/kiosk/parlour-kiosk.sysusers
        DESTINATION lib/sysusers.d RENAME parlour-kiosk.conf)
    install(FILES ${here}/kiosk/99-parlour-usb.rules DESTINATION ${share}/parlour)
    install(FILES ${here}/linux/man/parlour-kiosk.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endblock()

block()
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)

    install(FILES ${here}/server/parlour-server.service DESTINATION lib/systemd/system)
    install(FILES ${here}/server/parlour-server.sysusers
        DESTINATION lib/sysusers.d RENAME parlour-server.conf)
    install(FILES ${here}/server/haproxy.cfg DESTINATION ${CMAKE_INSTALL_DATADIR}/parlour-server)
    install(FILES ${here}/linux/man/parlour-server.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endblock()

include(${here}/debian/packages.cmake)
