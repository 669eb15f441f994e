mon_add_stage(base
    SOURCES buffer.c error.c file.c hash.c memory.c path.c staging.c terminal.c text.c threads.c
    USES PkgConfig::MON_UV PkgConfig::MON_XXHASH m)
# uv.h needs the POSIX types that strict C11 hides.
target_compile_definitions(mon_base PRIVATE _GNU_SOURCE)
