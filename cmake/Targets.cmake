# The compiler settings that all of the project's C shares.
function(mon_configure_target target)
    set_target_properties(${target} PROPERTIES
        C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
    target_include_directories(${target} PRIVATE ${root}/lib)
    # Fused multiply-adds would make measures differ from one processor to the next.
    if(MSVC)
        target_compile_options(${target} PRIVATE
            /fp:precise $<$<C_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
    elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang|IntelLLVM")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
            -ffp-contract=off $<$<BOOL:${MONSTER_ASSETS_WERROR}>:-Werror>)
    endif()
    if(MONSTER_ASSETS_SANITIZE)
        target_compile_options(${target} PRIVATE
            -fsanitize=${MONSTER_ASSETS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        target_link_options(${target} PRIVATE -fsanitize=${MONSTER_ASSETS_SANITIZE})
    endif()
endfunction()

# mon_add_stage(<name> <libraries>...) makes every C file under lib/<name> the library mon_<name>.
function(mon_add_stage name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    add_library(mon_${name} STATIC ${sources})
    mon_configure_target(mon_${name})
    target_link_libraries(mon_${name} PUBLIC ${ARGN})
endfunction()

# mon_read_bytes(<file> <variable>) gives the file as the items of a C array.
function(mon_read_bytes file variable)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    set(${variable} "${bytes}" PARENT_SCOPE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endfunction()

# mon_embed(<target> <name>.inc <path> <file> ...) compiles files in, so that an installed binary
# needs no other. The .inc holds a mon_named_bytes initialiser for each pair.
function(mon_embed target output)
    set(rows "")
    set(pairs ${ARGN})
    while(pairs)
        list(POP_FRONT pairs path file)
        cmake_path(ABSOLUTE_PATH file)
        mon_read_bytes(${file} bytes)
        file(SIZE ${file} size)
        string(APPEND rows "{\"${path}\", {(const unsigned char[]){${bytes}}, ${size}}},\n")
    endwhile()
    file(CONFIGURE OUTPUT ${output} CONTENT "${rows}")
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# mon_publish(<name>) makes a stage the library MonsterAssets::<name>, with its include/ folder.
function(mon_publish name)
    add_library(MonsterAssets::${name} ALIAS mon_${name})
    target_include_directories(mon_${name} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
    set_target_properties(mon_${name} PROPERTIES
        EXPORT_NAME ${name} OUTPUT_NAME monster_assets_${name} POSITION_INDEPENDENT_CODE ON)
endfunction()
