#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "project/scene/output.h"
#include "review/tile.h"
#include "steps.h"

#define LARGEST_NUMBER 1e7
#define DEFAULT_FPS 20
#define MAX_NOTES_SHOWN 20
#define PICTURE_OPTIONS                                                                            \
    (OPTION_BIT(OPTION_ZOOM) | OPTION_BIT(OPTION_MAP) | OPTION_BIT(OPTION_TIME) |                  \
     OPTION_BIT(OPTION_CAMERA) | OPTION_BIT(OPTION_DURATION) | OPTION_BIT(OPTION_FPS) |            \
     OPTION_BIT(OPTION_PICK))

static bool read_real(const cli_arguments *arguments, cli_option_id id, double min, double max,
                      double *value, mon_error *error)
{
    const char *text = arguments->options[id];
    if (!text)
        return true;
    char *end = NULL;
    *value = strtod(text, &end);
    return (!*end && *value >= min && *value <= max) ||
           CLI_MISUSE(error, "--%s takes a number from %.10g to %.10g, such as 1.5; not `%s`",
                      cli_options[id].name, min, max, text);
}

static bool read_camera(const char *text, mon_scene_output *wanted, mon_error *error)
{
    if (!text)
        return true;
    char *end = NULL;
    for (const char *at = text; wanted->camera_count < 3; at = end + 1) {
        double value = strtod(at, &end);
        if (end == at || isnan(value) || fabs(value) > LARGEST_NUMBER)
            break;
        wanted->camera[wanted->camera_count++] = (float)value;
        if (!*end && wanted->camera_count >= 2)
            return true;
        if (*end != ',')
            break;
    }
    return CLI_MISUSE(error, "--camera takes X,Y or X,Y,Z, such as 120,0; not `%s`", text);
}

static bool read_output(const cli_arguments *arguments, mon_scene_output *wanted, mon_error *error)
{
    const char *path = wanted->path = arguments->options[OPTION_OUTPUT];
    if (!path)
        return arguments->options[OPTION_PICK] || CLI_MISUSE(error, "scene needs -o FILE") ||
               MON_HINT(error, "name the picture, as in `-o scene.png`");
    wanted->is_model = mon_text_ends_nocase(path, ".gltf");
    for (int id = 0; wanted->is_model && id < OPTION_COUNT; id++)
        if (arguments->options[id] && (PICTURE_OPTIONS & OPTION_BIT(id)))
            return CLI_MISUSE(error, "--%s is for pictures, and means nothing to a .gltf file",
                              cli_options[id].name);
    return wanted->is_model || mon_text_ends_nocase(path, ".png") ||
           mon_text_ends_nocase(path, ".apng") ||
           MON_FAIL(error, MON_ERROR_USAGE, path, "the name must end in .png, .apng or .gltf");
}

static bool read_map(const cli_arguments *arguments, mon_scene_output *wanted, mon_error *error)
{
    int map = MON_MAP_DEPTH;
    bool known = cli_option_choice(arguments, OPTION_MAP, cli_map_names, MAP_COUNT, &map, error);
    wanted->is_map = arguments->options[OPTION_MAP] != NULL;
    wanted->map = (mon_map)map;
    return known;
}

static bool read_request(const cli_arguments *arguments, mon_scene_output *wanted, mon_error *error)
{
    *wanted = (mon_scene_output){.zoom = 1, .fps = DEFAULT_FPS};
    if (arguments->options[OPTION_FPS] && !arguments->options[OPTION_DURATION])
        return CLI_MISUSE(error, "--fps needs --duration S");
    return read_output(arguments, wanted, error) && read_map(arguments, wanted, error) &&
           read_real(arguments, OPTION_TIME, -LARGEST_NUMBER, LARGEST_NUMBER, &wanted->seconds,
                     error) &&
           read_real(arguments, OPTION_DURATION, 0.01, 3600, &wanted->duration_seconds, error) &&
           read_real(arguments, OPTION_FPS, 0.1, 100, &wanted->fps, error) &&
           read_camera(arguments->options[OPTION_CAMERA], wanted, error) &&
           cli_option_number(arguments, OPTION_ZOOM, 1, MON_MAX_ZOOM, &wanted->zoom, error);
}

static void show_output(cli_console *console, const mon_scene_file *file,
                        const mon_scene_output *wanted)
{
    cli_show_output(console, wanted->path);
    const char *text = wanted->is_model ? NULL : mon_scene_file_unwritable_text(file);
    if (text)
        cli_summarise(console, "the font is plain ASCII, so `%s` is drawn with boxes",
                      mon_text_printable(&file->project->arena, text));
}

static void show_notes(cli_console *console, const mon_scene_file *file)
{
    mon_arena *arena = &file->project->arena;
    const char *prefix =
        mon_text_format(arena, "%s: note: ", mon_text_printable(arena, file->path));
    mon_notes shown = file->notes;
    if (!console->json && shown.count > MAX_NOTES_SHOWN) {
        cli_summarise(console, "%zu more notes, which --format json lists",
                      shown.count - MAX_NOTES_SHOWN);
        shown.count = MAX_NOTES_SHOWN;
    }
    cli_show_notes(arena, console, "notes", console->quiet ? NULL : prefix, shown);
}

static bool read_pixel(const char *text, mon_point *pixel, mon_error *error)
{
    char *comma = NULL, *end = NULL;
    long x = strtol(text, &comma, 10);
    long y = comma > text && *comma == ',' ? strtol(comma + 1, &end, 10) : -1;
    *pixel = (mon_point){(int)x, (int)y};
    return (MON_MIN(x, y) >= 0 && MON_MAX(x, y) <= INT32_MAX && end > comma + 1 && !*end) ||
           CLI_MISUSE(error, "--pick takes a pixel of the picture, such as 120,45; not `%s`", text);
}

static void show_picked(cli_console *console, const mon_scene_file *file, mon_picked picked)
{
    static const char *const types[] = {"monster", "sprite", "rect", "text"};
    const mon_element *element = picked.element;
    if (!element) {
        if (console->json)
            mon_json_add_text(console->json, "picked", NULL);
        else
            mon_buffer_puts(&console->text, "nothing\n");
        return;
    }
    const char *type = picked.index < 0 ? "piece" : types[element->type];
    const char *asset = element->type == MON_ELEMENT_MONSTER
                            ? mon_sheet_desc_of(file->compositor, element->as.monster.asset)->id
                            : NULL;
    if (console->json) {
        cJSON *item = mon_json_add_object(console->json, "picked");
        mon_json_add_text(item, "layer", picked.layer);
        mon_json_add_number(item, "element", picked.index < 0 ? NAN : (double)picked.index);
        mon_json_add_text(item, "type", type);
        mon_json_add_text(item, "asset", asset);
        mon_json_add_number(item, "tag", (double)element->tag);
        return;
    }
    mon_arena *arena = &file->project->arena;
    mon_buffer_printf(&console->text, "%s at %g,%g: %s of the layer %s\n", asset ? asset : type,
                      element->x, element->y,
                      picked.index < 0 ? "part of the kit"
                                       : mon_text_format(arena, "element %d", picked.index),
                      mon_text_printable(arena, picked.layer));
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    mon_scene_output wanted;
    mon_project_options options;
    const char *pick = arguments->options[OPTION_PICK];
    mon_point pixel = {0};
    if (!read_request(arguments, &wanted, error) || (pick && !read_pixel(pick, &pixel, error)) ||
        !cli_project_options(arguments, console, &options, error))
        return false;
    mon_scene_file file;
    bool normals = wanted.is_map && wanted.map == MON_MAP_NORMAL;
    bool written =
        mon_scene_file_open(&file, arguments->operands[0], project, options, normals, error) &&
        (!wanted.path || mon_scene_write_output(&file, &wanted, error));
    if (written)
        show_notes(console, &file);
    if (written && pick)
        show_picked(console, &file, mon_scene_file_pick(&file, &wanted, pixel));
    if (written && wanted.path)
        show_output(console, &file, &wanted);
    mon_scene_file_close(&file);
    return written;
}

const cli_command cli_scene = {
    .name = "scene",
    .operands = "FILE -o FILE",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTION_BIT(OPTION_OUTPUT) | PICTURE_OPTIONS,
    .needs_no_catalog = true,
    .summary = "draw a scene file as a picture, an animation or a model",
    .description =
        "Draws a scene as the compositor library would draw it in a game, at the scene's\n"
        "own size unless you give --zoom. Monsters are drawn from the source art of the\n"
        "catalog nearest to the scene file. A scene without monsters needs no catalog.\n"
        "With -o FILE.gltf, it writes the scene's kit pieces as textured quads.",
    .examples = "monster-assets scene forest.json -o forest.png --time 1.5 --camera 120,0\n"
                "monster-assets scene forest.json -o forest.png --duration 4 --zoom 2\n"
                "monster-assets scene forest.json -o distance.png --map distance\n"
                "monster-assets scene forest.json --pick 120,45\n"
                "monster-assets scene dungeon.json -o dungeon.gltf",
    .run = run,
};
