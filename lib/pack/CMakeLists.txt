mon_add_stage(pack mon_source)
