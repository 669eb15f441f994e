# A script that monster_assets_add runs after the tool. It gives each generated header the name that
# the catalog chose, by way of a one-line header in OUT/generated/include.
#
#   TOOL, CATALOG, OUT    as the tool was run
#   RIVALS                the catalogs that share an include path with this one
cmake_minimum_required(VERSION 3.20)

# As `list` calls each header, and as the tool names it with --default-paths.
set(keys header frames_header atlas_header)
set(files monster_sprites.h monster_frames.h monster_atlas.h)

# Sets <prefix>_<key> for each key: "" if the catalog has no such header.
function(read_header_names prefix catalog)
    execute_process(COMMAND "${TOOL}" list --catalog "${catalog}" --format json
        OUTPUT_VARIABLE listing ERROR_QUIET)
    foreach(key IN LISTS keys)
        # A rival that does not load has no name; its own step says why.
        string(JSON header ERROR_VARIABLE fault GET "${listing}" ${key})
        get_filename_component(name "${header}" NAME)
        if(fault)
            set(name "")
        endif()
        set(${prefix}_${key} "${name}" PARENT_SCOPE)
    endforeach()
endfunction()

read_header_names(own "${CATALOG}")
if(NOT own_header)
    message(FATAL_ERROR "`${TOOL} list` gave no header for ${CATALOG}")
endif()
if("${own_header}${own_frames_header}${own_atlas_header}" MATCHES ";")
    message(FATAL_ERROR "${CATALOG}: CMake cannot use a header whose name has a semicolon. "
                        "Give it another `output.header`.")
endif()
foreach(rival IN LISTS RIVALS)
    read_header_names(taken "${rival}")
    foreach(key IN LISTS keys)
        if(own_${key} AND own_${key} STREQUAL taken_${key})
            string(REPLACE "output.atlas_header" "path" setting "output.${key}")
            message(FATAL_ERROR "${rival} and ${CATALOG} serve one target, and both call their "
                                "header ${own_${key}}. Give one of them another `${setting}`.")
        endif()
    endforeach()
endforeach()

set(folder "${OUT}/generated/include")
string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${folder}")
foreach(key file IN ZIP_LISTS keys files)
    set(text "#include \"../${file}\"\n")
    # Under a former name, the game would build here and fail from a clean checkout.
    file(GLOB neighbours LIST_DIRECTORIES false RELATIVE "${folder}" "${pattern}/*")
    foreach(neighbour IN LISTS neighbours)
        file(READ "${folder}/${neighbour}" contents)
        if(contents STREQUAL text AND NOT neighbour STREQUAL own_${key})
            file(REMOVE "${folder}/${neighbour}")
        endif()
    endforeach()
endforeach()
foreach(key file IN ZIP_LISTS keys files)
    if(own_${key} AND NOT EXISTS "${folder}/${own_${key}}")
        file(WRITE "${folder}/${own_${key}}" "#include \"../${file}\"\n")
    endif()
endforeach()
