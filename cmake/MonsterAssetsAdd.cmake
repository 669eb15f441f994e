# monster_assets_add(<target> CATALOG <file> [STRICT] [NO_VALIDATE] [EXECUTABLE <host binary>]
#                    [OUT <dir>] [SHEETS_VARIABLE <var>])
#
# Packs and validates a catalog into the build tree before <target> compiles, and puts its headers
# on the include path. The sheets' folder goes into <var>, and is appended to the target's property
# MONSTER_ASSETS_SHEETS.

cmake_policy(VERSION 3.20)

set(MONSTER_ASSETS_EXECUTABLE "" CACHE FILEPATH
    "A monster-assets that runs on the build machine, in place of the package's own")

function(monster_assets_add target)
    cmake_parse_arguments(PARSE_ARGV 1 arg
        "STRICT;NO_VALIDATE" "CATALOG;EXECUTABLE;OUT;SHEETS_VARIABLE" "")
    _monster_assets_check_arguments("${target}")
    _monster_assets_choose_tool(tool "${arg_EXECUTABLE}")
    get_filename_component(catalog "${arg_CATALOG}" ABSOLUTE)
    if(arg_NO_VALIDATE)
        set(job sync)
    elseif(arg_STRICT)
        set(job build --strict)
    else()
        set(job build)
    endif()

    # Targets that ask for the same thing get the same folder, and so share one run.
    file(RELATIVE_PATH name "${CMAKE_SOURCE_DIR}" "${catalog}")
    set(request "${name};${job};${tool}")
    if(arg_OUT)
        get_filename_component(out "${arg_OUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    else()
        _monster_assets_digest(digest "${request}")
        set(out "${CMAKE_BINARY_DIR}/monster_assets/${digest}")
    endif()

    # VERBATIM passes these on to the build tool as its own syntax.
    foreach(path IN ITEMS "${catalog}" "${out}" "${tool}")
        if(path MATCHES "[\r\n]|^[^$].*[$]<|[$][(][A-Za-z_]*[)]")
            message(FATAL_ERROR "monster_assets_add: CMake cannot pass a line break, $< or $(NAME) "
                                "to a build tool. Rename ${path}")
        endif()
    endforeach()

    file(RELATIVE_PATH place "${CMAKE_BINARY_DIR}" "${out}")
    _monster_assets_digest(digest "${place}")
    set(step monster_assets_${digest})
    if(NOT TARGET ${step})
        _monster_assets_add_step(${step} "${tool}" "${job}" "${catalog}" "${out}")
        set_property(TARGET ${step} PROPERTY _MONSTER_ASSETS_REQUEST "${request}")
    endif()
    get_property(served TARGET ${step} PROPERTY _MONSTER_ASSETS_REQUEST)
    if(NOT served STREQUAL request)
        message(FATAL_ERROR "monster_assets_add: ${out} already serves another catalog, or other "
                            "options. Give each its own OUT.")
    endif()

    _monster_assets_attach(${target} ${step} "${catalog}" "${out}")
    if(arg_SHEETS_VARIABLE)
        set(${arg_SHEETS_VARIABLE} "${out}/generated/sheets" PARENT_SCOPE)
    endif()
endfunction()

function(_monster_assets_check_arguments target)
    if(NOT TARGET "${target}")
        set(fault "there is no target `${target}`. Call this after add_executable or add_library.")
    elseif(DEFINED arg_UNPARSED_ARGUMENTS)
        list(GET arg_UNPARSED_ARGUMENTS 0 word)
        set(fault "there is no option `${word}`.")
    elseif(arg_KEYWORDS_MISSING_VALUES)
        list(GET arg_KEYWORDS_MISSING_VALUES 0 word)
        set(fault "${word} needs a value.")
    elseif(NOT arg_CATALOG)
        set(fault "CATALOG <file> is needed.")
    elseif(arg_STRICT AND arg_NO_VALIDATE)
        set(fault "STRICT and NO_VALIDATE exclude each other.")
    else()
        return()
    endif()
    message(FATAL_ERROR "monster_assets_add: ${fault}\n"
                        " monster_assets_add(<target> CATALOG <file> [STRICT] [NO_VALIDATE]\n"
                        "     [EXECUTABLE <file>] [OUT <dir>] [SHEETS_VARIABLE <var>])")
endfunction()

function(_monster_assets_choose_tool result named)
    if(named)
        set(tool "${named}")
    elseif(MONSTER_ASSETS_EXECUTABLE)
        set(tool "${MONSTER_ASSETS_EXECUTABLE}")
    elseif(TARGET MonsterAssets::monster-assets)
        set(tool "$<TARGET_FILE:MonsterAssets::monster-assets>")
    elseif(CMAKE_CROSSCOMPILING)
        message(FATAL_ERROR "monster_assets_add: a cross build needs a monster-assets that runs on "
                            "this machine. Name it with -DMONSTER_ASSETS_EXECUTABLE=<path>.")
    else()
        message(FATAL_ERROR "monster_assets_add: call find_package(MonsterAssets) in this folder "
                            "or one above it.")
    endif()
    # A bare name is left for PATH to find.
    if(tool MATCHES "^[^$].*/")
        get_filename_component(tool "${tool}" ABSOLUTE)
    endif()
    set(${result} "${tool}" PARENT_SCOPE)
endfunction()

function(_monster_assets_digest result text)
    string(SHA1 digest "${text}")
    string(SUBSTRING ${digest} 0 8 digest)
    set(${result} ${digest} PARENT_SCOPE)
endfunction()

# The step always runs, since no list of dependencies can name a frame that does not exist yet. The
# tool leaves an unchanged header alone, and BYPRODUCTS makes Ninja look at it again afterwards.
# That takes a path known now, when the tool may not be built yet: hence --default-paths, and a
# header of the catalog's chosen name that only forwards to it.
function(_monster_assets_add_step step tool job catalog out)
    file(RELATIVE_PATH name "${CMAKE_SOURCE_DIR}" "${catalog}")
    add_custom_target(${step}
        COMMAND "${tool}" ${job} --quiet --catalog "${catalog}" --out "${out}" --default-paths
        COMMAND "${CMAKE_COMMAND}" "-DTOOL=${tool}" "-DCATALOG=${catalog}" "-DOUT=${out}"
                "-DRIVALS=$<TARGET_PROPERTY:${step},_MONSTER_ASSETS_RIVALS>"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/MonsterAssetsForward.cmake"
        BYPRODUCTS "${out}/generated/monster_sprites.h" "${out}/generated/monster_frames.h"
                   "${out}/generated/monster_atlas.h"
        # Paths in findings are relative to this folder if they lie in it, as the compiler's are.
        WORKING_DIRECTORY "${CMAKE_BINARY_DIR}"
        COMMENT "Checking the sprites of ${name}"
        VERBATIM)
endfunction()

function(_monster_assets_attach target step catalog out)
    get_property(rivals TARGET ${target} PROPERTY _MONSTER_ASSETS_CATALOGS)
    if(catalog IN_LIST rivals)
        message(FATAL_ERROR "monster_assets_add: `${target}` already has ${catalog}.")
    endif()
    set_property(TARGET ${step} APPEND PROPERTY _MONSTER_ASSETS_RIVALS ${rivals})
    set_property(TARGET ${target} APPEND PROPERTY _MONSTER_ASSETS_CATALOGS "${catalog}")
    set_property(TARGET ${target} APPEND PROPERTY MONSTER_ASSETS_SHEETS "${out}/generated/sheets")

    get_property(type TARGET ${target} PROPERTY TYPE)
    set(scope PUBLIC)
    if(type STREQUAL "INTERFACE_LIBRARY")
        set(scope INTERFACE)
    endif()
    target_include_directories(${target} ${scope} "$<BUILD_INTERFACE:${out}/generated/include>")
    add_dependencies(${target} ${step})
endfunction()
