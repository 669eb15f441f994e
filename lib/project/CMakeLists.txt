mon_add_stage(project mon_adopt mon_review mon_scene)

set(starter catalog.yaml starter/catalog.yaml)
foreach(clip shambler/walk shambler/attack rusher/walk rusher/attack)
    list(APPEND starter art/${clip}.png ${PROJECT_SOURCE_DIR}/catalog/art/${clip}.png)
endforeach()
mon_embed(mon_project starter.inc ${starter})
mon_embed(mon_project schema.inc
    catalog.schema.json ${PROJECT_SOURCE_DIR}/catalog/catalog.schema.json)
