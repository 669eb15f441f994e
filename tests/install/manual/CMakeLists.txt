# One game made of the manual's examples. test_manual_code.py writes the Nth block of each page
# beside this file, as <page>_<N>.cmake or <page>_<N>.c.
cmake_minimum_required(VERSION 3.20)
project(Manual LANGUAGES C CXX)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
# The examples' functions are static, so one that is never called is an error too.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror)

if(FETCH)
    include(cmake_3.cmake)
    add_library(sprites INTERFACE)
    monster_assets_add(sprites CATALOG art/catalog.yaml OUT fetched)
    add_custom_target(fetched)
    add_dependencies(fetched sprites)
    return()
endif()

include(cmake_1.cmake)
include(cmake_2.cmake)
include(compositor_1.cmake)
include(scenes_1.cmake)

find_package(PNG REQUIRED)
target_sources(game PRIVATE examples.c host.c outputs.c playing.c)
target_link_libraries(game PRIVATE PNG::PNG)
