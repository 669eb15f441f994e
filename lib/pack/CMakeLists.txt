mon_add_stage(pack
    SOURCES
        atlas.c
        atlas_page.c
        cutter.c
        folder_index.c
        frame_grid.c
        frame_layout.c
        frame_order.c
        name_match.c
        pack.c
        path_lookup.c
        path_template.c
        size_advice.c
        skyline.c
        source_files.c
        source_search.c
    USES mon_base mon_image mon_catalog)
