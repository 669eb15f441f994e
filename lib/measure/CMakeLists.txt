mon_add_stage(measure mon_catalog)
