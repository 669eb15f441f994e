#include "options.h"

#include <stddef.h>

const cli_option cli_options[OPTION_COUNT] = {
    [OPTION_STRICT] = {"strict", 0, NULL, "fail on warnings too"},
    [OPTION_REPORT] = {"report", 0, "FILE",
                       "write the findings to a .sarif, .xml or .json file too"},
    [OPTION_REPORT_FORMAT] = {"report-format", 0, "FORMAT",
                              "sarif, junit or json (default: by the extension)"},
    [OPTION_EXPLAIN] = {"explain", 0, "RULE",
                        "say what a rule measures, and how to mend or relax it"},
    [OPTION_CHECK] = {"check", 0, NULL, "write nothing, and fail if an output is out of date"},
    [OPTION_RENDER] = {"render", 0, NULL, "first render what is missing or stale"},
    [OPTION_FORCE] = {"force", 0, NULL, "render current clips too, and overwrite retouched art"},
    [OPTION_BLENDER] = {"blender", 0, "PATH",
                        "the Blender to run (default: $BLENDER, or the one in PATH)"},
    [OPTION_DIRECTION] = {"direction", 'd', "DIR", "one direction, such as sw"},
    [OPTION_FRAME] = {"frame", 'f', "N", "one frame, counted from 0"},
    [OPTION_WIDTH] = {"width", 0, "N", "wrap at N columns (default: 120)"},
    [OPTION_OUTPUT] = {"output", 'o', "FILE", "the file to write"},
    [OPTION_ZOOM] = {"zoom", 0, "N", "enlarge N times (default: to suit the cell)"},
    [OPTION_ANIMATE] = {"animate", 0, NULL, "write an animated PNG"},
    [OPTION_CATALOG] = {"catalog", 'c', "FILE",
                        "the catalog (default: the nearest [catalog/]catalog.yaml)"},
    [OPTION_OUT] = {"out", 0, "DIR", "put the outputs under DIR, not under `output.root`"},
    [OPTION_DEFAULT_PATHS] = {"default-paths", 0, NULL,
                              "ignore `output.sheets`, `output.header` and `output.manifest`"},
    [OPTION_FORMAT] = {"format", 0, "FORMAT",
                       "text (default) or json; for findings, also github, sarif or junit"},
    [OPTION_JOBS] = {"jobs", 'j', "N", "use N cores (default: all)"},
    [OPTION_QUIET] = {"quiet", 'q', NULL, "print no summary, progress or notes"},
    [OPTION_VERBOSE] = {"verbose", 'v', NULL, "say what is made again, and why"},
    [OPTION_COLOR] = {"color", 0, "WHEN", "auto (default; honours NO_COLOR), always or never"},
    [OPTION_HELP] = {"help", 'h', NULL, "show this help"},
    [OPTION_VERSION] = {"version", 0, NULL, "show the version"},
};

const char *const cli_color_names[COLOR_COUNT] = {"auto", "always", "never"};
