mon_add_stage(render
    SOURCES blender.c job.c lock.c recipe.c reduce.c render.c
    USES mon_catalog mon_pack)

set(script "")
foreach(module __init__ actions advice compat fit job looks main model studio)
    list(APPEND script monster_blender/${module}.py monster_blender/${module}.py)
endforeach()
mon_embed(mon_render script.inc ${script})
