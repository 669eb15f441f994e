if(CMAKE_VERSION VERSION_LESS 3.20)
    set(MonsterAssets_FOUND FALSE)
    set(MonsterAssets_NOT_FOUND_MESSAGE "MonsterAssets needs CMake 3.20 or later.")
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/MonsterAssetsTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/MonsterAssetsAdd.cmake")

# Only the scene library needs cJSON, so a game without it still gets all the rest.
find_library(MONSTER_ASSETS_CJSON_LIBRARY cjson)
mark_as_advanced(MONSTER_ASSETS_CJSON_LIBRARY)
if(MONSTER_ASSETS_CJSON_LIBRARY AND NOT TARGET MonsterAssets::scene)
    include("${CMAKE_CURRENT_LIST_DIR}/MonsterAssetsSceneTargets.cmake")
    set_property(TARGET MonsterAssets::scene APPEND PROPERTY
        INTERFACE_LINK_LIBRARIES "${MONSTER_ASSETS_CJSON_LIBRARY}")
endif()
if(MonsterAssets_FIND_REQUIRED_scene AND NOT TARGET MonsterAssets::scene)
    set(MonsterAssets_FOUND FALSE)
    set(MonsterAssets_NOT_FOUND_MESSAGE "MonsterAssets::scene needs cJSON. Install it \
(libcjson-dev on Debian), or set MONSTER_ASSETS_CJSON_LIBRARY.")
endif()
