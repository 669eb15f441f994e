mon_add_stage(image mon_os PkgConfig::MON_PNG PkgConfig::MON_DEFLATE)

add_subdirectory(openimageio)
