mon_add_stage(review
    SOURCES
        ascii.c
        banner.c
        canvas.c
        change_picture.c
        change_text.c
        change_tiles.c
        changes.c
        rose.c
        tables.c
        tile.c
        turntable.c
    USES mon_compositor mon_base mon_image mon_catalog)
