find_package(Qt6 REQUIRED COMPONENTS QuickTest Test)

add_library(parlour_test_support STATIC)
parlour_target(parlour_test_support HEADERS core
    SOURCES
        support/crowd.cpp support/crowd.h
        support/fixtures.cpp support/fixtures.h
        support/hall.cpp support/hall.h
        support/suite.cpp support/suite.h
        support/wireclients.cpp support/wireclients.h
    PUBLIC parlour_games Qt6::Test Qt6::WebSockets
)
target_include_directories(parlour_test_support PUBLIC .)
target_compile_definitions(parlour_test_support PUBLIC
    PARLOUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    PARLOUR_VERSION="${PROJECT_VERSION}"
    PARLOUR_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# One program a folder, as linking is slow. Each tst_NAME.cpp in it is the ctest test FOLDER/NAME.
function(parlour_tests folder headers)
    set(target test-${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${target})
    parlour_target(${target} HEADERS ${headers}
        SOURCES ${sources} support/${headers}main.cpp
        PRIVATE parlour_test_support ${ARGN})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    # The time goes into what they test, so optimising them further only slows the build.
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)

    list(FILTER sources INCLUDE REGEX "/tst_[a-z0-9]+\\.cpp$")
    list(TRANSFORM sources REPLACE ".*/tst_([a-z0-9]+)\\.cpp" "\\1")
    foreach(name IN LISTS sources)
        add_test(NAME ${folder}/${name}
            COMMAND ${launcher_${folder}_${name}} $<TARGET_FILE:${target}> ${name})
        set_tests_properties(${folder}/${name} PROPERTIES SKIP_RETURN_CODE 77)
    endforeach()
endfunction()

# It broadcasts, so it runs in network namespaces of its own.
set(launcher_ui_nearby ${CMAKE_CURRENT_SOURCE_DIR}/two-hosts)
set(launcher_ui_address ${CMAKE_CURRENT_SOURCE_DIR}/with-own-network)
set(launcher_ui_awake dbus-run-session)
set(launcher_ui_readaloud ${CMAKE_CURRENT_SOURCE_DIR}/with-null-sink)
set(launcher_ui_faults ${CMAKE_CURRENT_SOURCE_DIR}/with-small-disk)
set(launcher_end-to-end_fulldisk ${CMAKE_CURRENT_SOURCE_DIR}/with-small-disk)
set(launcher_end-to-end_postgresfaults ${CMAKE_CURRENT_SOURCE_DIR}/with-postgres)
set(launcher_end-to-end_restoring ${CMAKE_CURRENT_SOURCE_DIR}/with-small-disk)
set(launcher_end-to-end_lostdatabase
    ${CMAKE_CURRENT_SOURCE_DIR}/with-postgres ${CMAKE_CURRENT_SOURCE_DIR}/with-own-network)
set(launcher_ui_systemlanguage ${CMAKE_COMMAND} -E env PARLOUR_TEST_LANGUAGE=nl:fr)
set(launcher_ui_density ${CMAKE_COMMAND} -E env QT_SCALE_FACTOR=3)
set(launcher_ui_qtkeyboard ${CMAKE_COMMAND} -E env QT_IM_MODULE=qtvirtualkeyboard)

parlour_tests(packs core)
parlour_tests(games core)
parlour_tests(authoring core parlour_authoring PkgConfig::sndfile PkgConfig::zip)
parlour_tests(storage core parlour_storage)
parlour_tests(tables core parlour_tables)
parlour_tests(net core parlour_authoring parlour_client parlour_host)
parlour_tests(releases core parlour_authoring parlour_storage)
file(GLOB probes CONFIGURE_DEPENDS games/probe*.cpp)
target_sources(test-releases PRIVATE ${probes})
parlour_tests(ui quick parlour_screens parlour_tour parlour_authoring parlour_host)
parlour_tests(end-to-end core parlour_authoring parlour_client)
add_custom_target(tests-without-gui)
add_dependencies(tests-without-gui
    test-packs test-games test-authoring test-storage test-tables test-net test-releases)
target_compile_definitions(test-ui PRIVATE PARLOUR_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
# The longest goes first, beside the others.
set_tests_properties(ui/layout PROPERTIES COST 1000 TIMEOUT 1200 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1200000)
set_tests_properties(ui/quiz PROPERTIES TIMEOUT 900 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)

if(QT_FEATURE_accessibility_atspi_bridge)
    add_test(NAME end-to-end/screenreader
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-screen-reader
                ${CMAKE_CURRENT_SOURCE_DIR}/end-to-end/screenreader.py $<TARGET_FILE:parlour>)
    set_tests_properties(end-to-end/screenreader PROPERTIES SKIP_RETURN_CODE 77)
endif()

# The lint preset runs no tests, and its moc step would wait for these programs.
if(NOT CMAKE_GLOBAL_AUTOGEN_TARGET)
    add_dependencies(test-end-to-end programs)
    add_dependencies(test-ui programs)
endif()

# These run a second time, on PostgreSQL.
foreach(test
        storage/backup storage/kiosk storage/packs storage/profiles storage/records
        net/accounts net/classic net/owner net/race net/recovery net/records net/rooms net/routes
        net/erasure net/sharing net/venue
        end-to-end/faults end-to-end/server end-to-end/upgrading)
    cmake_path(GET test PARENT_PATH folder)
    cmake_path(GET test FILENAME name)
    add_test(NAME postgres/${test}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-postgres $<TARGET_FILE:test-${folder}> ${name})
endforeach()

add_executable(test-controls)
parlour_target(test-controls HEADERS quick
    SOURCES ui/controls/main.cpp
    PRIVATE parlour_screens parlour_test_support Qt6::QuickTest)
set_target_properties(test-controls PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME ui/controls COMMAND test-controls -input ${CMAKE_CURRENT_SOURCE_DIR}/ui/controls)

if(LINUX)
    add_executable(test-eventloop)
    parlour_target(test-eventloop HEADERS core
        SOURCES end-to-end/eventloop/main.cpp
        PRIVATE parlour_event_loop Qt6::Network Qt6::Test)
    set_target_properties(test-eventloop PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME end-to-end/eventloop COMMAND test-eventloop)
endif()

# Built with the tests, so that they keep compiling. tests/bench/run runs them.
add_custom_target(benchmarks)
function(parlour_benchmark name headers)
    add_executable(bench-${name})
    parlour_target(bench-${name} HEADERS ${headers}
        SOURCES bench/${name}.cpp
        PRIVATE parlour_test_support ${ARGN})
    set_target_properties(bench-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_dependencies(benchmarks bench-${name})
endfunction()

parlour_benchmark(delay core parlour_storage Qt6::Gui)
parlour_benchmark(frames quick parlour_screens parlour_tour)
parlour_benchmark(history core parlour_storage)
parlour_benchmark(race core parlour_event_loop parlour_storage Qt6::Gui)
parlour_benchmark(rooms core parlour_event_loop parlour_storage)
parlour_benchmark(screen quick parlour_screens parlour_tour)
parlour_benchmark(soak quick parlour_screens parlour_tour)

# Without libFuzzer a target is only compiled, so that it keeps compiling and is linted.
add_custom_target(fuzzers)
foreach(reader sheet xlsx ods h5p heic quests pack http form room)
    if(PARLOUR_FUZZ)
        add_executable(fuzz-${reader})
        target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
    elseif(reader STREQUAL pack)
        add_library(fuzz-${reader} OBJECT)
    else()
        continue()
    endif()
    parlour_target(fuzz-${reader} HEADERS core
        SOURCES fuzz/target.cpp
        PRIVATE parlour_authoring parlour_host parlour_test_support)
    target_compile_definitions(fuzz-${reader} PRIVATE PARLOUR_READER="${reader}")
    add_dependencies(fuzzers fuzz-${reader})
endforeach()
