mon_add_stage(image
    SOURCES
        apng.c
        decode.c
        format.c
        image.c
        mask.c
        other_formats.c
        palette.c
        png_decode.c
        png_encode.c
        png_plain.c
        png_writer.c
        sheet.c
        transform.c
    USES mon_base PkgConfig::MON_PNG PkgConfig::MON_DEFLATE m)

add_subdirectory(openimageio)
