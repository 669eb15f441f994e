# Apart from main(), so that the man page and the completion can be made from the same tables.
add_library(mon_cli STATIC
    arguments.c
    command.c
    commands/ascii.c
    commands/build.c
    commands/describe.c
    commands/diff.c
    commands/identity.c
    commands/init.c
    commands/list.c
    commands/pack.c
    commands/preview.c
    commands/render.c
    commands/report.c
    commands/rig.c
    commands/scene.c
    commands/sync.c
    commands/validate.c
    commands/watch.c
    console.c
    explain.c
    help.c
    options.c
    report_file.c
    steps.c
)
mon_configure_target(mon_cli)
target_include_directories(mon_cli PUBLIC .)
target_compile_definitions(mon_cli PUBLIC MON_VERSION="${PROJECT_VERSION}")
target_link_libraries(mon_cli PUBLIC mon_project mon_review)

add_executable(monster-assets main.c)
add_executable(MonsterAssets::monster-assets ALIAS monster-assets)
mon_configure_target(monster-assets)
target_link_libraries(monster-assets PRIVATE mon_cli)
set_target_properties(monster-assets PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(TARGET mon_openimageio)
    add_dependencies(monster-assets mon_openimageio)
endif()
