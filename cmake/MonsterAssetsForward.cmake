# A script that monster_assets_add runs after the tool. It gives the generated header the name that
# the catalog chose, by way of a one-line header in OUT/generated/include.
#
#   TOOL, CATALOG, OUT    as the tool was run
#   RIVALS                the catalogs that share an include path with this one
cmake_minimum_required(VERSION 3.20)

function(read_header_name result catalog)
    execute_process(COMMAND "${TOOL}" list --catalog "${catalog}" --format json
        OUTPUT_VARIABLE listing ERROR_QUIET)
    # A rival that does not load has no name; its own step says why.
    string(JSON header ERROR_VARIABLE fault GET "${listing}" header)
    get_filename_component(name "${header}" NAME)
    set(${result} "${name}" PARENT_SCOPE)
endfunction()

read_header_name(name "${CATALOG}")
if(NOT name)
    message(FATAL_ERROR "`${TOOL} list` gave no header for ${CATALOG}")
endif()
if(name MATCHES ";")
    message(FATAL_ERROR "${CATALOG}: CMake cannot use a header whose name has a semicolon. "
                        "Give it another `output.header`.")
endif()
foreach(rival IN LISTS RIVALS)
    read_header_name(taken "${rival}")
    if(name STREQUAL taken)
        message(FATAL_ERROR "${rival} and ${CATALOG} serve one target, and both call their header "
                            "${name}. Give one of them another `output.header`.")
    endif()
endforeach()

set(folder "${OUT}/generated/include")
set(text "#include \"../monster_sprites.h\"\n")
if(NOT EXISTS "${folder}/${name}")
    file(WRITE "${folder}/${name}" "${text}")
endif()

# Under a former name, the game would build here and fail from a clean checkout.
string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${folder}")
file(GLOB neighbours LIST_DIRECTORIES false RELATIVE "${folder}" "${pattern}/*")
list(REMOVE_ITEM neighbours "${name}")
foreach(neighbour IN LISTS neighbours)
    file(READ "${folder}/${neighbour}" contents)
    if(contents STREQUAL text)
        file(REMOVE "${folder}/${neighbour}")
    endif()
endforeach()
