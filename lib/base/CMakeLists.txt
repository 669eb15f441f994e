mon_add_stage(base PkgConfig::MON_CJSON PkgConfig::MON_UTF8PROC PkgConfig::MON_XXHASH m)
