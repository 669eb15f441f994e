mon_add_stage(catalog mon_sprite mon_yaml)
