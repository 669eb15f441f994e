mon_add_stage(compositor m)
mon_publish(compositor)
