if(CMAKE_VERSION VERSION_LESS 3.20)
    set(MonsterAssets_FOUND FALSE)
    set(MonsterAssets_NOT_FOUND_MESSAGE "MonsterAssets needs CMake 3.20 or later.")
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/MonsterAssetsTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/MonsterAssetsAdd.cmake")

# Only the scene library needs cJSON, so a game without it still gets all the rest. A release
# archive has it beside its own libraries.
find_library(MONSTER_ASSETS_CJSON_LIBRARY cjson
    HINTS "${CMAKE_CURRENT_LIST_DIR}/../.." NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
find_library(MONSTER_ASSETS_CJSON_LIBRARY cjson)
mark_as_advanced(MONSTER_ASSETS_CJSON_LIBRARY)
if(MONSTER_ASSETS_CJSON_LIBRARY AND NOT TARGET MonsterAssets::scene)
    include("${CMAKE_CURRENT_LIST_DIR}/MonsterAssetsSceneTargets.cmake")
    set_property(TARGET MonsterAssets::scene APPEND PROPERTY
        INTERFACE_LINK_LIBRARIES "${MONSTER_ASSETS_CJSON_LIBRARY}")
endif()

foreach(_monster_assets_part IN LISTS MonsterAssets_FIND_COMPONENTS)
    if(TARGET MonsterAssets::${_monster_assets_part})
        set(MonsterAssets_${_monster_assets_part}_FOUND TRUE)
        continue()
    endif()
    set(MonsterAssets_${_monster_assets_part}_FOUND FALSE)
    if(NOT MonsterAssets_FIND_REQUIRED_${_monster_assets_part})
        continue()
    endif()
    set(MonsterAssets_FOUND FALSE)
    if(_monster_assets_part STREQUAL "scene")
        set(MonsterAssets_NOT_FOUND_MESSAGE "MonsterAssets::scene needs cJSON. Install it \
(libcjson-dev on Debian), or set MONSTER_ASSETS_CJSON_LIBRARY.")
    else()
        set(MonsterAssets_NOT_FOUND_MESSAGE "There is no component `${_monster_assets_part}`. \
They are monster-assets, compositor and scene.")
    endif()
endforeach()
