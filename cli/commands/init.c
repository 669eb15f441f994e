#include <stdlib.h>
#include <string.h>

#include "adopt/adopt.h"
#include "base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "os/threads.h"
#include "project/starter.h"
#include "steps.h"

#define DIGITS "0123456789"
#define ADOPT_OPTIONS                                                                              \
    (OPTION_BIT(OPTION_PATTERN) | OPTION_BIT(OPTION_CELL) | OPTION_BIT(OPTION_PIVOT) |             \
     OPTION_BIT(OPTION_DIRECTIONS))

// Two numbers from `least` up, as in 48x56 or 24,47. Leaves them as they are if the option is
// absent.
static bool read_pair(const cli_arguments *arguments, cli_option_id id, int least, int *first,
                      int *second, mon_error *error)
{
    const char *text = arguments->options[id];
    if (!text)
        return true;
    char *rest = NULL;
    long a = strtol(text, &rest, 10);
    bool parted = rest > text && *rest && strchr("xX,", *rest) && strpbrk(rest, DIGITS);
    long b = parted ? strtol(rest + 1, &rest, 10) : -1;
    if (*rest || MON_MIN(a, b) < least || MON_MAX(a, b) > MON_MAX_CELL_SIDE)
        return CLI_MISUSE(error, "--%s takes %s, two whole numbers from %d to %d, not `%s`",
                          cli_options[id].name, cli_options[id].value, least, MON_MAX_CELL_SIDE,
                          text);
    *first = (int)a;
    *second = (int)b;
    return true;
}

static mon_rose rose_listed(const char *text)
{
    mon_rose rose = {0};
    while (*text) {
        size_t length = strcspn(text, ", ");
        mon_direction direction = mon_direction_parse(text, length);
        if (direction == MON_DIRECTION_NONE || mon_rose_slot(&rose, direction) >= 0)
            return (mon_rose){0};
        rose.order[rose.count++] = direction;
        text += length + strspn(text + length, ", ");
    }
    return rose;
}

static bool read_directions(const char *text, mon_adopt_options *options, mon_error *error)
{
    if (!text)
        return true;
    mon_rose *rose = &options->directions;
    options->lists_directions = strlen(text) != 1 || !strchr(DIGITS, *text);
    *rose = options->lists_directions ? rose_listed(text) : mon_adopt_usual_directions(*text - '0');
    return rose->count || CLI_MISUSE(error, "--directions cannot be `%s`", text) ||
           MON_HINT(error, "give 1, 4 or 8 (3 or 5 for one side), or compass names in the art's "
                           "order, such as n,e,s,w; e faces right, and w faces left");
}

static void show_next_step(mon_arena *arena, const char *folder, bool renders, cli_console *console)
{
    cli_summarise(console, "next, run `monster-assets build%s`%s", renders ? " --render" : "",
                  mon_text_equal(folder, ".")
                      ? ""
                      : mon_text_format(arena, " in %s", mon_text_printable(arena, folder)));
}

static bool start_from_art(const cli_arguments *arguments, mon_project *project, const char *folder,
                           cli_console *console, mon_error *error)
{
    mon_arena *arena = &project->arena;
    mon_adopt_options options = {
        .art_folder = mon_path_resolve(arena, arguments->options[OPTION_FROM]),
        .catalog_path = mon_path_join(arena, folder, MON_CATALOG_NAME),
        .pattern = arguments->options[OPTION_PATTERN],
        .has_pivot = arguments->options[OPTION_PIVOT] != NULL,
        .blender = arguments->options[OPTION_BLENDER],
        .jobs = mon_core_count(),
        .memory_mb = MON_DEFAULT_MEMORY_MB,
    };
    mon_adopt_result adopted;
    if (!cli_option_number(arguments, OPTION_JOBS, 1, CLI_MAX_JOBS, &options.jobs, error) ||
        !cli_option_number(arguments, OPTION_MEMORY, 1, MON_MAX_MEMORY_MB, &options.memory_mb,
                           error) ||
        !read_pair(arguments, OPTION_CELL, 1, &options.cell.width, &options.cell.height, error) ||
        !read_pair(arguments, OPTION_PIVOT, 0, &options.pivot.x, &options.pivot.y, error) ||
        !read_directions(arguments->options[OPTION_DIRECTIONS], &options, error) ||
        !mon_adopt_art(arena, &options, &adopted, error))
        return false;

    mon_listing written;
    if (!mon_new_catalog(arena, folder, adopted.catalog, &written, error))
        return false;
    cli_show_notes(arena, console, "conclusions", console->quiet ? NULL : "", adopted.conclusions);
    cli_show_notes(arena, console, "ignored", console->verbose ? "ignored " : NULL,
                   adopted.ignored);
    cli_show_notes(arena, console, "doubts", "unsure of ", adopted.doubts);
    if (adopted.doubts.count && !console->json)
        mon_buffer_printf(&console->text,
                          "to run `init` again with other options, delete %s first\n",
                          mon_text_printable(arena, options.catalog_path));
    cli_show_written(console, written);
    size_t others = adopted.ignored.count - adopted.left_out;
    if (others && !console->verbose)
        cli_summarise(console, "%zu %sfile%s ignored", others, adopted.left_out ? "other " : "",
                      mon_plural(others));
    show_next_step(arena, folder, adopted.needs_render, console);
    return true;
}

// Hidden files, such as .git, do not count.
static bool holds_files(mon_arena *arena, const char *folder)
{
    mon_listing listing;
    mon_error no_folder;
    if (!mon_folder_list(arena, folder, &listing, &no_folder))
        return false;
    for (size_t i = 0; i < listing.count; i++)
        if (listing.names[i][0] != '.')
            return true;
    return false;
}

static bool start_afresh(const cli_arguments *arguments, mon_project *project, const char *folder,
                         cli_console *console, mon_error *error)
{
    for (cli_option_id id = 0; id < OPTION_COUNT; id++)
        if ((ADOPT_OPTIONS & OPTION_BIT(id)) && arguments->options[id])
            return CLI_MISUSE(error, "--%s describes existing art, and needs --from ART_DIR",
                              cli_options[id].name);
    bool held_files = holds_files(&project->arena, folder);
    mon_listing written;
    if (!mon_new_starter(&project->arena, folder, &written, error))
        return false;
    cli_show_written(console, written);
    if (held_files && !console->json && !console->quiet)
        mon_buffer_puts(&console->text,
                        "the files listed above are a sample; to use your own art, delete those "
                        "files and run `monster-assets init --from ART_DIR`\n");
    show_next_step(&project->arena, folder, false, console);
    return true;
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    mon_arena *arena = &project->arena;
    const char *folder =
        mon_path_resolve(arena, arguments->operands[0] ? arguments->operands[0] : ".");
    return (arguments->options[OPTION_FROM] ? start_from_art : start_afresh)(
        arguments, project, folder, console, error);
}

const cli_command cli_init = {
    .name = "init",
    .operands = "[DIR]",
    .max_operands = 1,
    .needs_no_catalog = true,
    .options = OPTION_BIT(OPTION_FROM) | OPTION_BIT(OPTION_BLENDER) | ADOPT_OPTIONS,
    .summary = "start an example project, or write a catalog for your own art",
    .description =
        "Creates a small example project in DIR, or in the current folder: a commented\n"
        "catalog.yaml and the art of two species, ready for `build`. It overwrites\n"
        "nothing.\n"
        "\n"
        "With --from, it writes a catalog for your own art in ART_DIR. It works the\n"
        "catalog out from the files' names and pixels, and tells you what it had to\n"
        "guess. For a folder of 3D models it needs Blender, and each model becomes a\n"
        "species.\n"
        "\n"
        "Both also write catalog.schema.json, with which editors complete and check the\n"
        "catalog's keys.",
    .examples = "monster-assets init monsters\n"
                "monster-assets init --from art\n"
                "monster-assets init --from sheets --cell 64x64 --directions n,w,s,e",
    .run = run,
};
