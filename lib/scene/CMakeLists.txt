mon_add_stage(scene
    SOURCES
        document.c
        draw.c
        element_json.c
        kit_layout.c
        kit_pieces.c
        kit_template.c
        name_index.c
        node.c
        properties_read.c
        properties_write.c
        scene.c
    USES mon_compositor PkgConfig::MON_CJSON)
mon_publish(scene)
