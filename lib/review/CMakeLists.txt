mon_add_stage(review
    SOURCES ascii.c
    USES mon_base mon_image mon_catalog)
