mon_add_stage(render
    SOURCES blender.c job.c lock.c recipe.c reduce.c render.c
    USES mon_catalog)

# The Blender script is compiled in, so an installed binary needs no other file.
set(rows "")
foreach(module __init__ actions compat fit job looks main model studio)
    set(path monster_blender/${module}.py)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND rows "{\"${path}\", (const unsigned char[]){${bytes}0}},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
file(CONFIGURE OUTPUT script.inc CONTENT "${rows}")
target_include_directories(mon_render PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
