mon_add_stage(image
    SOURCES image.c mask.c png_decode.c png_encode.c sheet.c
    USES mon_base PkgConfig::MON_PNG PkgConfig::MON_DEFLATE)
