#include "catalog/read/output.h"

#include <string.h>

#include "base/text.h"
#include "catalog/read/geometry.h"
#include "catalog/read/names.h"
#include "os/path.h"

static bool read_file_path(const mon_field *settings, const char *key, const char **path)
{
    if (!mon_field_path(settings, key, path))
        return false;
    mon_field field = mon_field_get(settings, key);
    const char *last = strrchr(*path, '/');
    last = last ? last + 1 : *path;
    if (!*last || mon_text_equal(last, ".") || mon_text_equal(last, ".."))
        return mon_field_reject(&field, "the path of a file", "end it with the file's name");
    return true;
}

static bool read_frames_header(const mon_field *settings, const char **path)
{
    mon_field field = mon_field_get(settings, "frames_header");
    if (!mon_field_is_set(&field) || mon_yaml_says(field.node, false))
        return true;
    *path = MON_DEFAULT_FRAMES_HEADER;
    return mon_yaml_says(field.node, true) || read_file_path(settings, "frames_header", path);
}

static bool read_layout(const mon_field *settings, mon_output *output)
{
    if (!mon_field_layout(settings, "layout", &output->layout))
        return false;
    mon_field max_side = mon_field_get(settings, "max_side");
    if (output->layout != MON_LAYOUT_WRAP)
        return !mon_field_is_set(&max_side) ||
               MON_FIELD_FAIL(&max_side, "set `layout: wrap` beside it, or remove it",
                              "applies only to `layout: wrap`, and the layout is %s",
                              mon_layout_names[output->layout]);
    output->max_side = MON_DEFAULT_MAX_SIDE;
    return mon_field_extent(settings, "max_side", MON_LARGEST_MAX_SIDE, &output->max_side);
}

bool mon_output_read(const mon_field *top, const mon_catalog_options *options, mon_catalog *catalog)
{
    mon_arena *arena = top->arena;
    mon_field settings = mon_field_get(top, "output");
    const mon_output defaults = {.root = ".",
                                 .sheets = MON_DEFAULT_SHEETS,
                                 .header = "generated/monster_sprites.h",
                                 .frames_header = MON_DEFAULT_FRAMES_HEADER,
                                 .manifest = MON_DEFAULT_MANIFEST,
                                 .layout = MON_LAYOUT_COLUMN};
    mon_output output = defaults;
    output.frames_header = NULL;
    if (!mon_field_keys(&settings, "{root: .., layout: grid}",
                        MON_WORDS("root", "sheets", "header", "frames_header", "manifest", "layout",
                                  "max_side")) ||
        !mon_field_path(&settings, "root", &output.root) ||
        !mon_field_path(&settings, "sheets", &output.sheets) ||
        !read_file_path(&settings, "header", &output.header) ||
        !read_frames_header(&settings, &output.frames_header) ||
        !read_file_path(&settings, "manifest", &output.manifest) ||
        !read_layout(&settings, &output))
        return false;

    const mon_output *places = options->output.default_paths ? &defaults : &output;
    output.root = mon_path_resolve(arena, options->output.root
                                              ? options->output.root
                                              : mon_path_join(arena, catalog->folder, output.root));
    output.sheets = mon_path_join(arena, output.root, places->sheets);
    output.header = mon_path_join(arena, output.root, places->header);
    if (output.frames_header)
        output.frames_header = mon_path_join(arena, output.root, places->frames_header);
    output.manifest = mon_path_join(arena, output.root, places->manifest);
    output.overrides = options->output;
    catalog->output = output;
    return true;
}

// An output, or the catalog, and the path that it uses.
typedef struct {
    const char *key; // under `output`
    const char *what;
    const char *path; // absolute and free of links, so that equal places have equal text
} claimed_path;

static const char *true_path(mon_arena *arena, const char *path)
{
    return mon_path_absolute(arena, mon_path_resolve(arena, path));
}

static bool is_at_or_under(const char *path, const char *place)
{
    size_t length = strlen(place);
    return strncmp(path, place, length) == 0 && (path[length] == '\0' || path[length] == '/');
}

static bool check_apart(const mon_field *settings, const claimed_path *file,
                        const claimed_path *other)
{
    if (!is_at_or_under(other->path, file->path))
        return true;
    mon_field blamed = mon_field_get(settings, file->key);
    if (!blamed.node)
        blamed = mon_field_get(settings, other->key);
    const char *path = mon_text_printable(settings->arena, file->path);
    if (mon_text_equal(other->path, file->path))
        mon_error_set(blamed.error, MON_ERROR_CATALOG, blamed.file, blamed.mark,
                      "%s and %s have the same path, '%s'", file->what, other->what, path);
    else
        mon_error_set(blamed.error, MON_ERROR_CATALOG, blamed.file, blamed.mark,
                      "%s is the file '%s', which %s needs as a folder", file->what, path,
                      other->what);
    return MON_HINT(blamed.error, "give each its own path under 'output'");
}

static bool check_not_a_sheet(const mon_field *settings, const mon_catalog *catalog,
                              const claimed_path *file, const claimed_path *sheets)
{
    mon_arena *arena = settings->arena;
    if (!mon_text_equal(mon_path_folder(arena, file->path), sheets->path))
        return true;
    const char *name = mon_path_name(file->path);
    for (size_t i = 0; i < catalog->asset_count; i++) {
        const mon_asset *asset = &catalog->assets[i];
        if (mon_text_equal(name, mon_path_name(asset->sheet_path))) {
            const char *what = mon_text_format(arena, "the sheet of '%s'", asset->id);
            return check_apart(settings, file, &(claimed_path){sheets->key, what, file->path});
        }
    }
    return true;
}

bool mon_output_check(const mon_field *top, const mon_catalog *catalog)
{
    mon_arena *arena = top->arena;
    mon_field settings = mon_field_get(top, "output");
    const mon_output *output = &catalog->output;
    const claimed_path sheets = {"sheets", "'output.sheets'", true_path(arena, output->sheets)};
    const claimed_path files[] = {
        {"header", "'output.header'", true_path(arena, output->header)},
        {"manifest", "'output.manifest'", true_path(arena, output->manifest)},
        {"", "the catalog", true_path(arena, catalog->path)},
        {"frames_header", "'output.frames_header'",
         output->frames_header ? true_path(arena, output->frames_header) : NULL},
    };
    size_t count = MON_COUNT_OF(files) - !output->frames_header;
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < count; k++)
            if (k != i && !check_apart(&settings, &files[i], &files[k]))
                return false;
        if (!check_apart(&settings, &files[i], &sheets) ||
            !check_not_a_sheet(&settings, catalog, &files[i], &sheets))
            return false;
    }
    return true;
}

bool mon_header_names_read(const mon_field *top, mon_header_names *names)
{
    mon_field settings = mon_field_get(top, "header");
    *names = (mon_header_names){"MONSTER", "EnemyKind", "AnimKind", settings.mark};
    return mon_field_keys(&settings, "{prefix: BOSS}",
                          MON_WORDS("prefix", "kind_enum", "clip_enum")) &&
           mon_field_c_identifier(&settings, "prefix", &names->prefix) &&
           mon_field_c_identifier(&settings, "kind_enum", &names->kind_enum) &&
           mon_field_c_identifier(&settings, "clip_enum", &names->clip_enum);
}
