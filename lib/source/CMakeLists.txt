mon_add_stage(source mon_catalog)
