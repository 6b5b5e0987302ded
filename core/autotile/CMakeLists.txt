# The one library that games link, and the only headers that are installed.
add_library(tilewright_autotile STATIC shape_grid.cpp)
add_library(Tilewright::Autotile ALIAS tilewright_autotile)
set_target_properties(tilewright_autotile PROPERTIES EXPORT_NAME Autotile)
target_compile_features(tilewright_autotile PUBLIC cxx_std_20)

install(TARGETS tilewright_autotile EXPORT Autotile INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES family.h half_tiles.h mask.h shape_grid.h
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tilewright/autotile)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tilewright)
configure_package_config_file(TilewrightConfig.cmake.in TilewrightConfig.cmake
                              INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(TilewrightConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT Autotile NAMESPACE Tilewright:: FILE TilewrightAutotile.cmake
        DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/TilewrightConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/TilewrightConfigVersion.cmake
        DESTINATION ${package_folder})
