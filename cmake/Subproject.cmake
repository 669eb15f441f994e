# Under FetchContent or add_subdirectory: keeps the game's settings and the tool's apart. What is
# set here ends with this project's folder.

# project() lends its version to a parent that has none, and CPack would stamp the game with it.
if(parent_version STREQUAL "")
    foreach(part "" _MAJOR _MINOR _PATCH _TWEAK)
        unset(CMAKE_PROJECT_VERSION${part} CACHE)
    endforeach()
endif()

# The tool runs in every build of the game, so it is worth optimising even if the game is not.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    string(APPEND CMAKE_C_FLAGS " ${CMAKE_C_FLAGS_RELEASE}")
endif()

# The game's flags are inherited. Its warnings are not ours to meet, and fast maths would change
# what the rules measure.
if(MSVC)
    add_compile_options(/w) # mon_configure_target() asks for precise maths
elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang|IntelLLVM")
    add_compile_options(-w -fno-fast-math)
endif()
# Static functions in different files share names.
set(CMAKE_UNITY_BUILD OFF)
