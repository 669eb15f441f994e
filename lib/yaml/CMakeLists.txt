mon_add_stage(yaml mon_os PkgConfig::MON_YAML)
