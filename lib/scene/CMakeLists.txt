# Once installed, the package finds cJSON.
mon_add_stage(scene mon_compositor $<BUILD_INTERFACE:PkgConfig::MON_CJSON>)
mon_publish(scene)
