include(unit/Suites.cmake)
target_sources(unit_main PRIVATE unit/texts.c)

# The first python3 on PATH is often a private one that cannot see the system's packages.
if(NOT MONSTER_ASSETS_PYTHON)
    set(modules "jsonschema, numpy, PIL, pytest, xxhash, yaml")
    foreach(python python3 /usr/bin/python3)
        execute_process(COMMAND ${python} -c "import sys, ${modules}; print(sys.executable)"
            RESULT_VARIABLE status OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        if(status EQUAL 0)
            set(MONSTER_ASSETS_PYTHON ${path} CACHE FILEPATH "Python that runs the tests" FORCE)
            break()
        endif()
    endforeach()
    if(NOT MONSTER_ASSETS_PYTHON)
        message(FATAL_ERROR "The tests need a Python that can import ${modules}. "
                            "Run scripts/test, or set MONSTER_ASSETS_PYTHON.")
    endif()
endif()

# numpy would start a thread for each core, and pytest every plugin on the system, for each file.
set(environment
    "MONSTER_ASSETS_BINARY=$<TARGET_FILE:monster-assets>"
    "MONSTER_ASSETS_HAS_MODULE=$<TARGET_EXISTS:mon_openimageio>"
    OPENBLAS_NUM_THREADS=1
    PYTEST_DISABLE_PLUGIN_AUTOLOAD=1)

# The other arguments are pytest's. The test shows as skipped when all of its cases are.
function(add_pytest name labels)
    add_test(NAME ${name} COMMAND ${MONSTER_ASSETS_PYTHON} -m pytest -q --color=no ${ARGN})
    set_tests_properties(${name} PROPERTIES
        LABELS "${labels}"
        ENVIRONMENT "${environment}"
        SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped(, [0-9]+ deselected)? in ")
endfunction()

# cli/<stage>/test_<thing>.py is the test cli_<thing>. Where only some of its cases run Blender,
# those are the test cli_<thing>_blender.
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/test_*.py)
foreach(source IN LISTS cli_sources)
    string(REGEX REPLACE "^.*/test_(.+)\\.py$" "cli_\\1" name ${source})
    file(READ ${source} text)
    set(labels cli)
    if(source MATCHES "/cli/([^/]+)/test_[^/]+$")
        list(APPEND labels ${CMAKE_MATCH_1})
    endif()
    if(text MATCHES "[( ]corpus[,)]")
        list(APPEND labels corpus)
    endif()

    if(text MATCHES "\npytestmark = [^\n]*needs_blender")
        add_pytest(${name} "${labels};blender" ${source})
    elseif(text MATCHES "needs_blender")
        add_pytest(${name} "${labels}" ${source} -m "not blender")
        add_pytest(${name}_blender "${labels};blender" ${source} -m blender)
    else()
        add_pytest(${name} "${labels}" ${source})
    endif()
endforeach()

# install/test_<thing>.py is the test install_<thing>. Sanitizers would find nothing new in them.
if(MONSTER_ASSETS_INSTALL AND NOT MONSTER_ASSETS_SANITIZE)
    list(APPEND environment
        "MONSTER_ASSETS_BUILD=${PROJECT_BINARY_DIR}"
        "MONSTER_ASSETS_CONFIG=$<CONFIG>"
        "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/cli")
    file(GLOB install_sources CONFIGURE_DEPENDS install/test_*.py)
    foreach(source IN LISTS install_sources)
        string(REGEX REPLACE "^.*/test_(.+)\\.py$" "install_\\1" name ${source})
        add_pytest(${name} install ${source})
    endforeach()
endif()

# engines/test_<engine>.py is the test engines_<engine>. Sanitizers would find nothing new in them.
# scripts/test-godot runs the one for Godot.
if(NOT MONSTER_ASSETS_SANITIZE)
    list(APPEND environment "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/cli")
    foreach(engine libgdx love)
        add_pytest(engines_${engine} engines ${CMAKE_CURRENT_SOURCE_DIR}/engines/test_${engine}.py)
    endforeach()
endif()

# browser/<thing>.test.js is the test browser_<thing>, in Chromium. Those of the report and of the
# harness are also browser_<thing>_firefox. Sanitizers would find nothing new in them.
function(add_browser_test name source browser)
    string(TOUPPER ${browser} variable)
    set(program ${MONSTER_ASSETS_${variable}})
    set(absent "Skipped: no node, ${browser} or node_modules, which scripts/test installs")
    set(runner ${CMAKE_COMMAND} -E echo ${absent})
    if(MONSTER_ASSETS_NODE AND program AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/browser/node_modules)
        set(runner ${MONSTER_ASSETS_NODE} --test)
    endif()
    add_test(NAME ${name} COMMAND ${runner} ${source})
    set_tests_properties(${name} PROPERTIES
        LABELS browser
        ENVIRONMENT "${environment};MONSTER_ASSETS_BROWSER=${browser};${variable}=${program}"
        SKIP_REGULAR_EXPRESSION "^${absent}")
endfunction()

if(NOT MONSTER_ASSETS_SANITIZE)
    find_program(MONSTER_ASSETS_NODE node)
    find_program(MONSTER_ASSETS_CHROMIUM NAMES $ENV{CHROMIUM} chromium)
    find_program(MONSTER_ASSETS_FIREFOX NAMES $ENV{FIREFOX} firefox-esr)
    list(APPEND environment MONSTER_ASSETS_PYTHON=${MONSTER_ASSETS_PYTHON})
    file(GLOB browser_sources CONFIGURE_DEPENDS browser/*.test.js)
    foreach(source IN LISTS browser_sources)
        string(REGEX REPLACE "^.*/(.+)\\.test\\.js$" "browser_\\1" name ${source})
        add_browser_test(${name} ${source} chromium)
        if(name MATCHES "^browser_(report|harness)$")
            add_browser_test(${name}_firefox ${source} firefox)
        endif()
    endforeach()
endif()

# The longest tests start first, so that none is left to run alone at the end. Costs are seconds.
get_property(tests DIRECTORY PROPERTY TESTS)
foreach(entry browser_report_firefox=70 browser_report=50
              install_subproject=60 cli_render_models=40 cli_render_downloads=40
              cli_init_from_models=30 cli_init_from_real_art=25
              cli_render_geometry=20 cli_render_process_blender=18 cli_render_lock=16
              cli_random_edits=16
              cli_image_variants=14 cli_image_formats=14 cli_render_looks=13 cli_watch=12
              cli_disk_faults=8 cli_random_targets=7 cli_interruptions=7 cli_exports=5
              cli_init_from=5 cli_sources=5 cli_cache=4 unit_pack_skyline=4)
    string(REGEX MATCH "(.+)=(.+)" entry ${entry})
    if(CMAKE_MATCH_1 IN_LIST tests)
        set_tests_properties(${CMAKE_MATCH_1} PROPERTIES COST ${CMAKE_MATCH_2})
    endif()
endforeach()

pkg_check_modules(MON_PEERS IMPORTED_TARGET pixman-1 sdl2)
if(MON_PEERS_FOUND)
    add_executable(compositor_speed benchmarks/compositor_speed.c)
    mon_configure_target(compositor_speed)
    target_include_directories(compositor_speed PRIVATE ${PROJECT_SOURCE_DIR}/generated)
    target_link_libraries(compositor_speed PRIVATE mon_compositor mon_image PkgConfig::MON_PEERS)
endif()
