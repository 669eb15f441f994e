mon_add_stage(sprite mon_image)
