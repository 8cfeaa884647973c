cmake_minimum_required(VERSION 3.25)
project(Parlour VERSION 0.2.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(PARLOUR_SOUND "Play sounds, with Qt Multimedia" ON)
option(PARLOUR_SPEECH "Read aloud, if Qt TextToSpeech is there" ON)
option(PARLOUR_FUZZ "Build the libFuzzer targets, with the preset `fuzz`" OFF)
set(PARLOUR_ART_DIR "" CACHE PATH
    "A ready node_modules folder for resources/package.json. If empty, npm fetches one.")

set(PARLOUR_APP_ID org.example.parlour)
if(ANDROID OR IOS)
    set(PARLOUR_PHONE ON)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

find_package(Qt6 6.4 REQUIRED
    COMPONENTS Core Gui LinguistTools Network Qml Quick Sql Svg WebSockets
    OPTIONAL_COMPONENTS DBus)
if(PARLOUR_SOUND)
    find_package(Qt6 REQUIRED COMPONENTS Multimedia)
endif()
if(PARLOUR_SOUND AND PARLOUR_SPEECH)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS TextToSpeech)
endif()

if(QT_KNOWN_POLICY_QTP0004)
    # The QML module is one flat name space, whatever folders its files are in.
    qt_policy(SET QTP0004 OLD)
endif()
include(packaging/libraries.cmake)
include(packaging/toolchain.cmake)

add_subdirectory(resources)
add_subdirectory(models)
add_subdirectory(qml)
add_subdirectory(app)

if(NOT PARLOUR_PHONE)
    include(packaging/install.cmake)
endif()

if(BUILD_TESTING AND NOT PARLOUR_PHONE)
    enable_testing()
    add_subdirectory(tests)
endif()
