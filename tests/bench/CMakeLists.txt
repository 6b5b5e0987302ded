find_package(benchmark REQUIRED)

add_executable(tilewright-bench)
tilewright_add_folders(tilewright-bench ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tests/gui/support)
target_link_libraries(tilewright-bench PRIVATE tilewright_editor test_support benchmark::benchmark)
