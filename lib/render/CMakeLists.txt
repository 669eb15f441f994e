mon_add_stage(render mon_source)

set(script "")
foreach(module __init__ actions advice compat fit job looks main model studio)
    list(APPEND script monster_blender/${module}.py blender/monster_blender/${module}.py)
endforeach()
mon_embed(mon_render script.inc ${script})
