mon_add_stage(os mon_base PkgConfig::MON_UV)
# uv.h needs the POSIX types that strict C11 hides.
target_compile_definitions(mon_os PRIVATE _GNU_SOURCE)
