add_executable(monster-assets
    arguments.c
    command.c
    commands/ascii.c
    commands/build.c
    commands/describe.c
    commands/list.c
    commands/pack.c
    commands/preview.c
    commands/render.c
    commands/rig.c
    commands/sync.c
    commands/validate.c
    commands/watch.c
    console.c
    explain.c
    help.c
    main.c
    options.c
    report_file.c
    steps.c
)
mon_configure_target(monster-assets)
target_include_directories(monster-assets PRIVATE .)
target_compile_definitions(monster-assets PRIVATE MON_VERSION="${PROJECT_VERSION}")
target_link_libraries(monster-assets PRIVATE mon_project mon_review)
set_target_properties(monster-assets PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
