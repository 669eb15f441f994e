cmake_minimum_required(VERSION 3.20)
set(parent_version "${CMAKE_PROJECT_VERSION}")
project(MonsterAssets VERSION 0.2.0 LANGUAGES C
        DESCRIPTION "Sprite-sheet packer that validates the art")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(MONSTER_ASSETS_INSTALL "Make the install rules, man page and completion" ${top_level})
option(MONSTER_ASSETS_TESTS "Build the tests" OFF)
option(MONSTER_ASSETS_FUZZ "Build the libFuzzer targets, with Clang" OFF)
option(MONSTER_ASSETS_WERROR "Treat warnings as errors" OFF)
set(MONSTER_ASSETS_OPENIMAGEIO AUTO CACHE STRING "Read formats other than PNG: AUTO, ON or OFF")
set_property(CACHE MONSTER_ASSETS_OPENIMAGEIO PROPERTY STRINGS AUTO ON OFF)
set(MONSTER_ASSETS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT top_level)
    include(cmake/Subproject.cmake)
elseif(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(MONSTER_ASSETS_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/Targets.cmake)
include(cmake/MonsterAssetsAdd.cmake)
add_subdirectory(lib/compositor)

# A game that cannot run the tool, or brings its own, needs neither it nor its dependencies.
if(NOT top_level AND (CMAKE_CROSSCOMPILING OR MONSTER_ASSETS_EXECUTABLE))
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(MON_CJSON QUIET IMPORTED_TARGET libcjson)
    endif()
    if(MON_CJSON_FOUND)
        add_subdirectory(lib/scene EXCLUDE_FROM_ALL)
    endif()
    return()
endif()

include(cmake/Dependencies.cmake)

# A stage includes only those before it.
foreach(stage scene base os yaml image sprite catalog source pack render emit measure validate
              review adopt project)
    add_subdirectory(lib/${stage})
endforeach()
add_subdirectory(cli)

if(MONSTER_ASSETS_INSTALL)
    add_subdirectory(packaging)
endif()

if(MONSTER_ASSETS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(MONSTER_ASSETS_TESTS OR MONSTER_ASSETS_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
