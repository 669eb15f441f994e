# The tool's third-party libraries as static ones, for any of the release's systems, with pkg-config
# files and their licences. SOURCES holds Debian's source packages, unpacked.
#
# All but libuv are compiled from their C files here. They need no configuring, and their own builds
# differ from one version to the next.
cmake_minimum_required(VERSION 3.20)
project(Libraries LANGUAGES C)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-ffunction-sections -fdata-sections)

# Installs the target `name` as the pkg-config package `package`. FLAGS and NEEDS are what its users
# compile and link with.
function(publish name package source_package)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "LICENCE;FLAGS;NEEDS" "")
    set(folder ${SOURCES}/${source_package})
    file(STRINGS ${folder}/debian/changelog latest LIMIT_COUNT 1)
    string(REGEX REPLACE "^[^(]*[(]([0-9]+:)?([^)]*)[)].*" "\\2" version "${latest}")
    install(FILES $<TARGET_FILE:${name}> DESTINATION lib RENAME lib${name}.a)
    install(FILES ${folder}/${arg_LICENCE} DESTINATION licences
            RENAME ${source_package}-${version}.txt)
    file(WRITE ${CMAKE_BINARY_DIR}/${package}.pc "\
prefix=${CMAKE_INSTALL_PREFIX}
Name: ${package}
Description: ${source_package}, static
Version: ${version}
Cflags: -I\${prefix}/include ${arg_FLAGS}
Libs: -L\${prefix}/lib -l${name} ${arg_NEEDS}
")
    install(FILES ${CMAKE_BINARY_DIR}/${package}.pc DESTINATION lib/pkgconfig)
endfunction()

# compile(<name> <folder> SOURCES <patterns> HEADERS <files> [DEFINE <macros>])
function(compile name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;HEADERS;DEFINE")
    list(TRANSFORM arg_SOURCES PREPEND ${SOURCES}/${folder}/)
    list(TRANSFORM arg_HEADERS PREPEND ${SOURCES}/${folder}/)
    file(GLOB sources ${arg_SOURCES})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${SOURCES}/${folder})
    target_compile_definitions(${name} PRIVATE ${arg_DEFINE})
    install(FILES ${arg_HEADERS} DESTINATION include)
endfunction()

compile(z zlib HEADERS zlib.h zconf.h
    SOURCES adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
publish(z zlib zlib LICENCE LICENSE)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt pnglibconf.h COPYONLY)
install(FILES ${CMAKE_BINARY_DIR}/pnglibconf.h DESTINATION include)
compile(png libpng1.6 HEADERS png.h pngconf.h DEFINE PNG_INTEL_SSE
    SOURCES png.c png[egmprsw]*.c pngtrans.c arm/*.c intel/*.c)
target_include_directories(png PRIVATE ${CMAKE_BINARY_DIR})
target_link_libraries(png PRIVATE z)
publish(png libpng libpng1.6 LICENCE LICENSE NEEDS "-lz -lm")

# The tool never asks for the version.
compile(yaml libyaml SOURCES src/*.c HEADERS include/yaml.h
    DEFINE YAML_DECLARE_STATIC YAML_VERSION_STRING="" YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0
           YAML_VERSION_PATCH=0)
target_include_directories(yaml PRIVATE ${SOURCES}/libyaml/include)
publish(yaml yaml-0.1 libyaml LICENCE License FLAGS -DYAML_DECLARE_STATIC)

compile(cjson cjson SOURCES cJSON.c HEADERS cJSON.h DEFINE CJSON_HIDE_SYMBOLS ENABLE_LOCALES)
publish(cjson libcjson cjson LICENCE LICENSE FLAGS -DCJSON_HIDE_SYMBOLS)

compile(deflate libdeflate SOURCES lib/*.c lib/*/*.c HEADERS libdeflate.h)
publish(deflate libdeflate libdeflate LICENCE COPYING)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
    compile(xxhash xxhash SOURCES xxhash.c HEADERS xxhash.h)
else()
    compile(xxhash xxhash SOURCES xxhash.c xxh_x86dispatch.c HEADERS xxhash.h xxh_x86dispatch.h)
endif()
publish(xxhash libxxhash xxhash LICENCE LICENSE)

compile(utf8proc utf8proc SOURCES utf8proc.c HEADERS utf8proc.h DEFINE UTF8PROC_STATIC)
publish(utf8proc libutf8proc utf8proc LICENCE LICENSE.md FLAGS -DUTF8PROC_STATIC)

add_subdirectory(${SOURCES}/libuv1 libuv EXCLUDE_FROM_ALL)
add_custom_target(static_libuv ALL DEPENDS uv_a)
install(DIRECTORY ${SOURCES}/libuv1/include/ DESTINATION include)
get_target_property(system_libraries uv_a LINK_LIBRARIES)
list(JOIN system_libraries " -l" system_libraries)
publish(uv_a libuv libuv1 LICENCE LICENSE NEEDS "-l${system_libraries}")
