cmake_minimum_required(VERSION 3.20)
project(Game LANGUAGES C)

find_package(MonsterAssets 0.2 REQUIRED COMPONENTS compositor scene)

add_executable(game main.c)
monster_assets_add(game CATALOG catalog.yaml STRICT)
target_link_libraries(game PRIVATE MonsterAssets::compositor MonsterAssets::scene)
