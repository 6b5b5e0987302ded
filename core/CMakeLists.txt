add_subdirectory(autotile)

find_package(tl-expected REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
find_library(DEFLATE_LIBRARY deflate REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(CLIPPER_INCLUDE_DIR polyclipping/clipper.hpp REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)

add_library(tilewright_core STATIC)
tilewright_listed_folders(folders core)
list(REMOVE_ITEM folders autotile)
tilewright_add_folders(tilewright_core ${folders})
target_include_directories(tilewright_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(tilewright_core SYSTEM PUBLIC ${RAPIDJSON_INCLUDE_DIR})
target_include_directories(tilewright_core SYSTEM PRIVATE ${CLIPPER_INCLUDE_DIR})
target_compile_definitions(tilewright_core PUBLIC TILEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilewright_core
    PUBLIC Tilewright::Autotile Qt6::Core Qt6::Gui Qt6::Concurrent tl::expected
    PRIVATE PNG::PNG ZLIB::ZLIB ${DEFLATE_LIBRARY} ${ZSTD_LIBRARY} ${CLIPPER_LIBRARY}
    INTERFACE $<TARGET_OBJECTS:tilewright_resources>)
add_dependencies(tilewright_core tilewright_resources)
target_precompile_headers(tilewright_core PRIVATE ${TILEWRIGHT_CORE_HEADERS})
