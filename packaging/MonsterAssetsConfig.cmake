if(CMAKE_VERSION VERSION_LESS 3.20)
    set(MonsterAssets_FOUND FALSE)
    set(MonsterAssets_NOT_FOUND_MESSAGE "MonsterAssets needs CMake 3.20 or later.")
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/MonsterAssetsTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/MonsterAssetsAdd.cmake")
