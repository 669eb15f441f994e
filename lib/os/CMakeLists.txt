mon_add_stage(os mon_base PkgConfig::MON_UV)
# uv.h needs the POSIX types that strict C11 hides.
target_compile_definitions(mon_os PRIVATE _GNU_SOURCE)

get_target_property(sources mon_os SOURCES)
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/posix/[^/]+$")
    # As much stack as Linux gives. Every thread gets the program's amount.
    target_link_options(mon_os INTERFACE LINKER:--stack,8388608)
    target_sources(mon_os INTERFACE
        $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${CMAKE_CURRENT_SOURCE_DIR}/windows/program.rc>)
else()
    list(FILTER sources EXCLUDE REGEX "/windows/[^/]+$")
endif()
set_target_properties(mon_os PROPERTIES SOURCES "${sources}")
