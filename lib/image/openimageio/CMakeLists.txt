# Makes the module, if it is wanted and can be. Its C++ stays within this folder.
string(TOUPPER "${MONSTER_ASSETS_OPENIMAGEIO}" wanted)
if(NOT wanted)
    return()
endif()

# Asked afresh each time, since the library may have been installed or removed meanwhile.
unset(MON_OIIO_FOUND CACHE)
unset(MON_WEBP_FOUND CACHE)
pkg_check_modules(MON_OIIO QUIET IMPORTED_TARGET OpenImageIO>=2.4)
pkg_check_modules(MON_WEBP QUIET IMPORTED_TARGET libwebp)
if(MON_OIIO_FOUND)
    include(CheckLanguage)
    check_language(CXX)
endif()
if(NOT MON_OIIO_FOUND OR NOT CMAKE_CXX_COMPILER)
    unset(CMAKE_CXX_COMPILER CACHE)
    set(needs "OpenImageIO 2.4 or later and a C++ compiler")
    if(NOT wanted STREQUAL "AUTO")
        message(FATAL_ERROR "MONSTER_ASSETS_OPENIMAGEIO needs ${needs}. "
                            "On Debian: apt install libopenimageio-dev g++")
    endif()
    message(STATUS "monster-assets will read only PNG: other formats need ${needs}")
    return()
endif()
enable_language(CXX)

set(sources interface.h module.cpp pixels.cpp pixels.hpp refusal.hpp variants.cpp variants.hpp)
add_library(mon_openimageio MODULE ${sources})
set_target_properties(mon_openimageio PROPERTIES
    CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden
    PREFIX "" OUTPUT_NAME monster-assets-openimageio LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    INSTALL_RPATH_USE_LINK_PATH ON)
target_include_directories(mon_openimageio PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_compile_options(mon_openimageio PRIVATE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off
    $<$<BOOL:${MONSTER_ASSETS_WERROR}>:-Werror>)
target_link_libraries(mon_openimageio PRIVATE PkgConfig::MON_OIIO)
if(MON_WEBP_FOUND)
    target_link_libraries(mon_openimageio PRIVATE PkgConfig::MON_WEBP)
    target_compile_definitions(mon_openimageio PRIVATE MON_HAS_WEBP)
endif()

# The cache is keyed by the tool's binary. The binary holds this stamp and takes no module with
# another, so a change to the module discards the cache, and no run has to read it to find out.
set(recipe "${MON_OIIO_VERSION} ${MON_WEBP_VERSION}")
foreach(source IN LISTS sources)
    file(SHA1 ${CMAKE_CURRENT_SOURCE_DIR}/${source} digest)
    string(APPEND recipe " ${digest}")
endforeach()
string(SHA1 stamp "${recipe}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
target_compile_definitions(mon_openimageio PRIVATE MON_OIIO_STAMP="${stamp}")
set_property(SOURCE ../other_formats.c TARGET_DIRECTORY mon_image PROPERTY COMPILE_DEFINITIONS
    MON_OIIO_STAMP="${stamp}" MON_OIIO_FILE="$<TARGET_FILE_NAME:mon_openimageio>")
