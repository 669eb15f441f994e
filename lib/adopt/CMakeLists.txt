mon_add_stage(adopt mon_validate)
