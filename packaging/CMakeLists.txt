include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS monster-assets EXPORT MonsterAssetsTargets)
install(TARGETS mon_compositor EXPORT MonsterAssetsTargets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS mon_scene EXPORT MonsterAssetsSceneTargets)
install(DIRECTORY ../lib/compositor/include/ ../lib/scene/include/ TYPE INCLUDE)
if(TARGET mon_openimageio)
    # The tool looks here, from its own folder.
    cmake_path(SET module_folder NORMALIZE "${CMAKE_INSTALL_BINDIR}/../lib/monster-assets")
    install(TARGETS mon_openimageio LIBRARY DESTINATION ${module_folder} COMPONENT openimageio)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/MonsterAssets)
install(EXPORT MonsterAssetsTargets NAMESPACE MonsterAssets:: DESTINATION ${package_folder})
install(EXPORT MonsterAssetsSceneTargets NAMESPACE MonsterAssets:: DESTINATION ${package_folder})
# A game for any processor can use the tool. Only the libraries are this processor's.
write_basic_package_version_file(MonsterAssetsConfigVersion.cmake
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES
    MonsterAssetsConfig.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/MonsterAssetsConfigVersion.cmake
    ../cmake/MonsterAssetsAdd.cmake
    ../cmake/MonsterAssetsForward.cmake
    DESTINATION ${package_folder})

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    message(STATUS "No man page or completion: making them needs CMAKE_CROSSCOMPILING_EMULATOR")
else()
    add_executable(mon_fill_template completion.c fill_template.c man_page.c)
    mon_configure_target(mon_fill_template)
    target_link_libraries(mon_fill_template PRIVATE mon_cli)
    set(manuals monster-assets.1 monster-assets.bash monster-assets.ps1)
    foreach(file IN LISTS manuals)
        add_custom_command(OUTPUT ${file}
            COMMAND mon_fill_template ${CMAKE_CURRENT_SOURCE_DIR}/${file}.in ${file}
            DEPENDS mon_fill_template ${file}.in VERBATIM)
    endforeach()
    add_custom_target(mon_manuals ALL DEPENDS ${manuals})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/monster-assets.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/monster-assets.bash RENAME monster-assets
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/monster-assets.ps1 RENAME completion.ps1
        DESTINATION ${CMAKE_INSTALL_DATADIR}/monster-assets)
endif()

install(FILES ../catalog/catalog.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/monster-assets)
set(manual_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/monster-assets)
install(DIRECTORY ../docs/ DESTINATION ${manual_folder})
# The examples find the sample catalog beside their folder, as in the sources.
foreach(folder examples catalog)
    install(DIRECTORY ../${folder}/ DESTINATION ${manual_folder}/${folder}
        PATTERN __pycache__ EXCLUDE PATTERN "*.blend*" EXCLUDE PATTERN .monster-assets EXCLUDE
        PATTERN "build*" EXCLUDE)
endforeach()

# A build tree has one CPack configuration, and in a game's it is the game's.
if(top_level)
    include(Debian.cmake)
endif()
