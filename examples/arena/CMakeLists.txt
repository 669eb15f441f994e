# A small game on the installed package, with the window and image loader of the other examples:
#
#   cmake -S examples/arena -B build-arena -DCMAKE_PREFIX_PATH=PREFIX
#   cmake --build build-arena && build-arena/arena
cmake_minimum_required(VERSION 3.20)
project(MonsterArena LANGUAGES C)

find_package(MonsterAssets REQUIRED)
find_package(PNG REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(arena main.c battle.c view.c ../sdl2/platform.c)
monster_assets_add(arena CATALOG ../../catalog/catalog.yaml OUT assets SHEETS_VARIABLE sheets)
target_compile_definitions(arena PRIVATE
    "SHEETS=\"${sheets}\"" "ASSETS=\"${CMAKE_CURRENT_BINARY_DIR}/assets\"")
target_include_directories(arena PRIVATE ../sdl2)
target_link_libraries(arena PRIVATE MonsterAssets::compositor PNG::PNG SDL2::SDL2)
