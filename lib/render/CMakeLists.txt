mon_add_stage(render mon_source)

file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/blender
    blender/monster_blender/*.py)
set(script "")
foreach(module IN LISTS modules)
    list(APPEND script ${module} blender/${module})
endforeach()
mon_embed(mon_render script.inc ${script})
