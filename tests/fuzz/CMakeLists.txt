# fuzz_<thing>.c is the libFuzzer target fuzz_<thing>. The other C files are support code.
file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
add_library(fuzz_support OBJECT fixture.c harness.c)
mon_configure_target(fuzz_support)
target_link_libraries(fuzz_support PUBLIC mon_project)

# Tracing the comparisons in loops over pixels takes most of the time, and finds no input.
if(MONSTER_ASSETS_FUZZ)
    foreach(stage compositor source pack measure validate review)
        target_compile_options(mon_${stage} PRIVATE -fno-sanitize-coverage=trace-cmp)
    endforeach()
endif()

foreach(source IN LISTS targets)
    cmake_path(GET source STEM name)
    if(MONSTER_ASSETS_FUZZ)
        add_executable(${name} ${source})
        mon_configure_target(${name})
        target_link_libraries(${name} PRIVATE fuzz_support)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        # Without libFuzzer they are only compiled, which keeps them in step with lib/.
        target_sources(fuzz_support PRIVATE ${source})
    endif()
endforeach()
