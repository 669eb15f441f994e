# The two libraries that games link, and their unit tests, without the tool or what it depends on.
# scripts/test-arm builds this for Arm.
cmake_minimum_required(VERSION 3.20)
project(MonsterAssetsGameLibraries LANGUAGES C)

set(MONSTER_ASSETS_WERROR ON)
include(../../cmake/Targets.cmake)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MON_CJSON REQUIRED IMPORTED_TARGET libcjson)
add_subdirectory(../../lib/compositor compositor)
add_subdirectory(../../lib/scene scene)

enable_testing()
set(unit_stages compositor scene)
include(../unit/Suites.cmake)

add_executable(kernel_instructions ../benchmarks/kernel_instructions.c)
mon_configure_target(kernel_instructions)
target_link_libraries(kernel_instructions PRIVATE mon_compositor)
