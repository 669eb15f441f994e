// The table of options. It drives parsing, the help, the man page and completion.
#ifndef MON_CLI_OPTIONS_H
#define MON_CLI_OPTIONS_H

#include <stdbool.h>

typedef enum {
    // Options that only some commands take.
    OPTION_STRICT,
    OPTION_REPORT,
    OPTION_REPORT_FORMAT,
    OPTION_EXPLAIN,
    OPTION_RULE,
    OPTION_REASON,
    OPTION_CHECK,
    OPTION_DRY_RUN,
    OPTION_UNSAFE,
    OPTION_RENDER,
    OPTION_FORCE,
    OPTION_BLENDER,
    OPTION_DIRECTION,
    OPTION_FRAME,
    OPTION_WIDTH,
    OPTION_TOKEN,
    OPTION_POSE,
    OPTION_CONTEXT,
    OPTION_PROMPT,
    OPTION_CONTROL,
    OPTION_OUTPUT,
    OPTION_ZOOM,
    OPTION_ANIMATE,
    OPTION_MAP,
    OPTION_TIME,
    OPTION_CAMERA,
    OPTION_DURATION,
    OPTION_FPS,
    OPTION_PICK,
    OPTION_FROM,
    OPTION_PATTERN,
    OPTION_CELL,
    OPTION_PIVOT,
    OPTION_DIRECTIONS,
    // Options that every command takes.
    OPTION_CATALOG,
    OPTION_OUT,
    OPTION_DEFAULT_PATHS,
    OPTION_FORMAT,
    OPTION_JOBS,
    OPTION_MEMORY,
    OPTION_QUIET,
    OPTION_VERBOSE,
    OPTION_COLOR,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
    OPTION_FIRST_COMMON = OPTION_CATALOG,
} cli_option_id;

#define OPTION_BIT(id) (1ULL << (id))
// The options of a command that reports findings.
#define OPTIONS_OF_FINDINGS                                                                        \
    (OPTION_BIT(OPTION_STRICT) | OPTION_BIT(OPTION_REPORT) | OPTION_BIT(OPTION_REPORT_FORMAT))

typedef struct {
    const char *name;  // without its dashes
    char letter;       // or 0
    const char *value; // what the help calls its value; NULL if it takes none
    const char *help;
} cli_option;

extern const cli_option cli_options[OPTION_COUNT];

bool cli_option_takes_path(cli_option_id id);

// The values of --color.
enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER, COLOR_COUNT };
extern const char *const cli_color_names[COLOR_COUNT];

// The values of --map, in the order of mon_map.
enum { MAP_COUNT = 4 };
extern const char *const cli_map_names[MAP_COUNT];

#endif
