find_package(Qt6 REQUIRED COMPONENTS Test)

file(RELATIVE_PATH source_from_binaries ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${PROJECT_SOURCE_DIR})

add_library(test_support STATIC)
tilewright_add_folders(test_support support)
target_link_libraries(test_support PUBLIC tilewright_core Qt6::Test)
target_compile_definitions(test_support PRIVATE SOURCE_FROM_BINARIES="${source_from_binaries}")
target_precompile_headers(test_support PRIVATE ${TILEWRIGHT_CORE_HEADERS} <QTest>)

# One executable for many suites; each `*_test.cpp` is a suite and a CTest test.
function(tilewright_add_suites target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "MAIN;LABEL" "FOLDERS")
    add_executable(${target} ${arg_MAIN})
    tilewright_add_folders(${target} ${arg_FOLDERS})
    target_link_libraries(${target} PRIVATE test_support)
    add_dependencies(${target} tilewright-cli)
    # Optimising a test takes longer than running it.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    list(TRANSFORM arg_FOLDERS APPEND /*_test.cpp)
    file(GLOB_RECURSE suites ${arg_FOLDERS})
    foreach(file IN LISTS suites)
        cmake_path(GET file STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES LABELS ${arg_LABEL} TIMEOUT 600)
    endforeach()
endfunction()

tilewright_add_suites(core_tests MAIN headless_main.cpp LABEL core FOLDERS core cli)
target_precompile_headers(core_tests PRIVATE ${TILEWRIGHT_CORE_HEADERS} <QTest> <random>)
add_dependencies(core_tests tilewright-art)

tilewright_add_suites(engine_tests MAIN headless_main.cpp LABEL engines FOLDERS engines)
target_precompile_headers(engine_tests PRIVATE ${TILEWRIGHT_CORE_HEADERS} <QTest>)

tilewright_add_suites(gui_tests MAIN gui_main.cpp LABEL gui FOLDERS gui)
target_link_libraries(gui_tests PRIVATE tilewright_editor)
target_precompile_headers(gui_tests PRIVATE ${TILEWRIGHT_WIDGET_HEADERS} <QTest>)

# What tests/detection/fit.py measures with.
add_executable(tilewright-samples EXCLUDE_FROM_ALL)
tilewright_add_folders(tilewright-samples detection)
target_link_libraries(tilewright-samples PRIVATE tilewright_core)

add_subdirectory(install)
if(TILEWRIGHT_BENCHMARKS)
    add_subdirectory(bench)
endif()
add_subdirectory(fuzz)
