mon_add_stage(base
    SOURCES buffer.c error.c file.c file_name.c folder_lock.c hash.c interrupt.c json.c memory.c
            module.c once.c path.c
            process.c progress.c records.c staging.c terminal.c text.c threads.c watcher.c workspace.c
    USES PkgConfig::MON_CJSON PkgConfig::MON_UTF8PROC PkgConfig::MON_UV PkgConfig::MON_XXHASH m)
# uv.h needs the POSIX types that strict C11 hides.
target_compile_definitions(mon_base PRIVATE _GNU_SOURCE)
