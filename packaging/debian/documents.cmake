# CPack runs this on the staged packages. It adds what Debian asks for beyond `cmake --install`:
# a copyright file, a changelog, and compressed manual pages.

function(compress)
    file(CHMOD ${ARGN} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
    execute_process(COMMAND gzip -9n ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER ${component} key)
    set(package ${CPACK_DEBIAN_${key}_PACKAGE_NAME})
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)
    set(documents ${share}/doc/${package})

    file(COPY ${CMAKE_CURRENT_LIST_DIR}/copyright DESTINATION ${documents}
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
    file(WRITE ${documents}/changelog
        "${package} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * Parlour ${CPACK_PACKAGE_VERSION}. Its git history lists the changes.\n\n"
        " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

    file(GLOB pages ${share}/man/*/*)
    compress(${documents}/changelog ${pages})
endforeach()
