#include "options.h"

#include <stddef.h>

#include "base/text.h"

const cli_option cli_options[OPTION_COUNT] = {
    [OPTION_STRICT] = {"strict", 0, NULL, "fail on warnings too"},
    [OPTION_REPORT] = {"report", 0, "FILE",
                       "also write the findings to a .sarif, .xml or .json file"},
    [OPTION_REPORT_FORMAT] = {"report-format", 0, "FORMAT",
                              "sarif, junit or json (default: from the file's extension)"},
    [OPTION_EXPLAIN] = {"explain", 0, "RULE",
                        "explain a rule, how to mend its faults and how to relax it"},
    [OPTION_RULE] = {"rule", 0, "RULE", "accept only the findings of this rule"},
    [OPTION_REASON] = {"reason", 0, "TEXT", "why you accept them; saved with each new entry"},
    [OPTION_CHECK] = {"check", 0, NULL, "write nothing, and fail if an output is out of date"},
    [OPTION_DRY_RUN] = {"dry-run", 0, NULL, "write nothing, and print what would change"},
    [OPTION_UNSAFE] = {"unsafe", 0, NULL, "also apply the fixes that are not known to be safe"},
    [OPTION_RENDER] = {"render", 0, NULL, "first render the clips that are missing or out of date"},
    [OPTION_FORCE] = {"force", 0, NULL, "render up-to-date clips too, and overwrite retouched art"},
    [OPTION_BLENDER] = {"blender", 0, "PATH",
                        "the Blender to run (default: $BLENDER, or the one installed)"},
    [OPTION_DIRECTION] = {"direction", 'd', "DIRECTION", "show one direction, such as sw"},
    [OPTION_FRAME] = {"frame", 'f', "N", "show one frame, counted from 0"},
    [OPTION_WIDTH] = {"width", 0, "N", "wrap at N columns (default: 120)"},
    [OPTION_TOKEN] = {"token", 0, "FILE", "check an identity token, and print it as catalog YAML"},
    [OPTION_POSE] = {"pose", 0, "TEXT", "make an image request for this pose"},
    [OPTION_CONTEXT] = {"context", 0, "TEXT",
                        "make an image request for this setting or background"},
    [OPTION_PROMPT] = {"prompt", 0, "TEXT", "make an image request with no species, for scenery"},
    [OPTION_CONTROL] = {"control", 0, "FILE",
                        "make an image request guided by this map (see --map)"},
    [OPTION_OUTPUT] = {"output", 'o', "FILE", "the file to write"},
    [OPTION_ZOOM] = {"zoom", 0, "N", "enlarge each pixel N times"},
    [OPTION_ANIMATE] = {"animate", 0, NULL, "write an animated PNG"},
    [OPTION_MAP] = {"map", 0, "MAP", "the kind of control map: depth, edge, distance or normal"},
    [OPTION_TIME] = {"time", 0, "S", "the moment to draw, in seconds (default: 0)"},
    [OPTION_CAMERA] = {"camera", 0, "X,Y[,Z]", "where the camera is at time 0"},
    [OPTION_DURATION] = {"duration", 0, "S", "write an animated PNG of this many seconds"},
    [OPTION_FPS] = {"fps", 0, "N", "frames per second of the animation (default: 20)"},
    [OPTION_PICK] = {"pick", 0, "X,Y", "say what is drawn at this pixel; -o is then optional"},
    [OPTION_FROM] = {"from", 0, "ART_DIR", "write the catalog for the art in this folder"},
    [OPTION_PATTERN] = {"pattern", 0, "PATTERN",
                        "the art's paths, as in {kind}/{clip}_{direction}_{frame}.png"},
    [OPTION_CELL] = {"cell", 0, "WxH", "the size of a frame; most sheets need it"},
    [OPTION_PIVOT] = {"pivot", 0, "X,Y",
                      "the point on the floor under the creature (default: measured)"},
    [OPTION_DIRECTIONS] = {"directions", 0, "LIST",
                           "the art's directions: a count, or an order such as n,e,s,w"},
    [OPTION_CATALOG] = {"catalog", 'c', "FILE",
                        "the catalog (default: the nearest [catalog/]catalog.yaml)"},
    [OPTION_OUT] = {"out", 0, "DIR", "put the outputs under DIR, instead of `output.root`"},
    [OPTION_DEFAULT_PATHS] = {"default-paths", 0, NULL,
                              "put the sheets, headers and manifest at their default paths"},
    [OPTION_FORMAT] = {"format", 0, "FORMAT",
                       "text (default) or json; for findings, also github, sarif or junit"},
    [OPTION_JOBS] = {"jobs", 'j', "N", "use N cores (default: all)"},
    [OPTION_MEMORY] = {"memory", 0, "MB",
                       "memory limit for the images being worked on (default: 1024)"},
    [OPTION_QUIET] = {"quiet", 'q', NULL, "print no summary, progress or notes"},
    [OPTION_VERBOSE] = {"verbose", 'v', NULL, "say which files are rebuilt, and why"},
    [OPTION_COLOR] = {"color", 0, "WHEN", "auto (default; honours NO_COLOR), always or never"},
    [OPTION_HELP] = {"help", 'h', NULL, "show this help"},
    [OPTION_VERSION] = {"version", 0, NULL, "show the version"},
};

bool cli_option_takes_path(cli_option_id id)
{
    static const char *const endings[] = {"FILE", "DIR", "PATH", "PATTERN"};
    for (size_t i = 0; cli_options[id].value && i < MON_COUNT_OF(endings); i++)
        if (mon_text_ends_nocase(cli_options[id].value, endings[i]))
            return true;
    return false;
}

const char *const cli_color_names[COLOR_COUNT] = {"auto", "always", "never"};
const char *const cli_map_names[MAP_COUNT] = {"depth", "edge", "distance", "normal"};
