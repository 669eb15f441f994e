cmake_minimum_required(VERSION 3.20)
project(MonsterAssets VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Sprite-sheet packer that validates the art")

option(MONSTER_ASSETS_TESTS "Build the tests" OFF)
option(MONSTER_ASSETS_WERROR "Treat warnings as errors" OFF)
set(MONSTER_ASSETS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

# A stage includes only those before it.
foreach(stage compositor base image catalog pack render emit validate review project)
    add_subdirectory(lib/${stage})
endforeach()
add_subdirectory(cli)

if(MONSTER_ASSETS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
