mon_add_stage(compositor SOURCES font.c)
