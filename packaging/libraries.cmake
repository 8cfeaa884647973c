# Finds the libraries other than Qt: the system's through pkg-config, or those of vcpkg.json.

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Iconv REQUIRED)

if(NOT VCPKG_TOOLCHAIN)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(heif REQUIRED IMPORTED_TARGET libheif>=1.13)
    pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
    pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile>=1.1)
    pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
    pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
    pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
    return()
endif()

# Gives a vcpkg package the name that it has through pkg-config, so that link lines need only one.
function(find_port name package target)
    find_package(${package} REQUIRED CONFIG)
    add_library(PkgConfig::${name} INTERFACE IMPORTED)
    target_link_libraries(PkgConfig::${name} INTERFACE ${target})
endfunction()

find_port(heif libheif heif)
find_port(qrcodegen unofficial-nayuki-qr-code-generator
    unofficial::nayuki-qr-code-generator::nayuki-qr-code-generator)
find_port(sndfile SndFile SndFile::sndfile)
find_port(sodium unofficial-sodium unofficial-sodium::sodium)
find_port(uchardet uchardet uchardet::libuchardet)
find_port(zip libzip libzip::zip)
