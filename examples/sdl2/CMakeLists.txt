# Two small games on the installed package:
#
#   cmake -S examples/sdl2 -B build-example -DCMAKE_PREFIX_PATH=PREFIX
#   cmake --build build-example && build-example/stairs
cmake_minimum_required(VERSION 3.20)
project(MonsterExamples LANGUAGES C)

find_package(MonsterAssets REQUIRED)
find_package(PNG REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(walk walk.c platform.c)
add_executable(stairs stairs.c keep.c platform.c)
foreach(game walk stairs)
    monster_assets_add(${game} CATALOG ../../catalog/catalog.yaml SHEETS_VARIABLE sheets)
    target_compile_definitions(${game} PRIVATE "SHEETS=\"${sheets}\"")
    target_link_libraries(${game} PRIVATE MonsterAssets::compositor PNG::PNG SDL2::SDL2)
endforeach()
