mon_add_stage(validate mon_emit mon_measure mon_render)
