#include "project/scene/file.h"

#include <string.h>

#include "base/text.h"
#include "catalog/selection.h"
#include "compositor/font.h"
#include "image/decode.h"
#include "image/png/png.h"
#include "os/path.h"
#include "project/catalog_places.h"
#include "project/settle.h"
#include "render/plan.h"
#include "source/find/path_lookup.h"

static const char *folder_of(const mon_scene_file *file, mon_arena *arena)
{
    return mon_path_folder(arena, mon_path_resolve(arena, file->path));
}

static bool open_catalog(mon_scene_file *file, mon_project_options options, mon_error *error)
{
    mon_arena scratch = {0};
    if (!options.catalog_path)
        options.catalog_path = mon_catalog_above(&scratch, folder_of(file, &scratch));
    if (!options.catalog_path)
        options.catalog_path = mon_catalog_above(&scratch, ".");
    file->has_catalog = options.catalog_path != NULL;
    bool opened = !file->has_catalog || mon_project_open(&options, file->project, error);
    if (opened && file->has_catalog)
        mon_settle_what_art_allows(file->project);
    mon_arena_adopt(&file->project->arena, &scratch);
    return opened;
}

static mon_sheet_desc describe(const mon_asset *asset)
{
    static const int layouts[] = {[MON_LAYOUT_COLUMN] = MON_SHEET_COLUMN,
                                  [MON_LAYOUT_ROW] = MON_SHEET_ROW,
                                  [MON_LAYOUT_GRID] = MON_SHEET_GRID};
    mon_sheet_desc desc = {
        .id = asset->id,
        .file = mon_path_name(asset->sheet_path),
        .layout = layouts[asset->layout],
        .frame_width = asset->geometry.cell.width,
        .frame_height = asset->geometry.cell.height,
        .pivot_x = asset->geometry.pivot.x,
        .pivot_y = asset->geometry.pivot.y,
        .directions = asset->geometry.directions.count,
        .frames = asset->timeline.frames,
        .loop = asset->timeline.loop,
        .fps = asset->timeline.fps,
    };
    for (int slot = 0; slot < desc.directions; slot++)
        desc.compass[slot] = (uint8_t)asset->geometry.directions.order[slot];
    return desc;
}

static mon_sheet_extras extras_of(const mon_rose *top, const mon_asset *asset)
{
    mon_sheet_extras extras = {.size = sizeof extras,
                               .directions = top->count,
                               .durations_ms = asset->timeline.durations_ms};
    for (int i = 0; i < top->count; i++) {
        extras.compass[i] = (uint8_t)top->order[i];
        extras.slots[i] =
            (uint8_t)mon_rose_nearest_slot(&asset->geometry.directions, top->order[i]);
    }
    return extras;
}

static bool add_sheets(const mon_scene_file *file, mon_error *error)
{
    const mon_catalog *catalog = &file->project->catalog;
    int count = (int)catalog->asset_count;
    if (!count)
        return true;
    mon_sheet_desc *sheets = MON_NEW(&file->project->arena, mon_sheet_desc, catalog->asset_count);
    mon_sheet_extras *extras =
        MON_NEW(&file->project->arena, mon_sheet_extras, catalog->asset_count);
    for (int i = 0; i < count; i++) {
        sheets[i] = describe(&catalog->assets[i]);
        extras[i] = extras_of(&catalog->directions, &catalog->assets[i]);
    }
    return (mon_sheets_add(file->compositor, sheets, count) == 0 &&
            mon_sheets_add_extras(file->compositor, 0, extras, count) == MON_OK) ||
           MON_FAIL(error, MON_ERROR_LIMIT, catalog->path, "its sheets are too large to draw from");
}

bool mon_scene_file_find_image(const mon_scene_file *file, const char *name, const char **path,
                               mon_error *error)
{
    mon_arena *arena = &file->project->arena;
    char *slashed = mon_text_copy(arena, name);
    for (char *at = strchr(slashed, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    const char *folder = folder_of(file, arena);
    return mon_path_lookup_plain(arena, folder, mon_path_join(arena, folder, slashed), path, error);
}

// Only a PNG gives its size without a decoder.
static bool check_image(void *user, const char *name, int *width, int *height,
                        mon_scene_error *fault)
{
    (void)fault;
    mon_scene_file *file = user;
    const char *path = NULL;
    mon_buffer bytes = {0};
    mon_error cause;
    bool found = mon_scene_file_find_image(file, name, &path, &cause) &&
                 mon_image_file_read(path, &bytes, &cause);
    mon_size size;
    if (!found) {
        file->cause = cause;
    } else if (mon_png_size(mon_buffer_bytes(&bytes), &size)) {
        *width = size.width;
        *height = size.height;
    }
    mon_buffer_free(&bytes);
    return found;
}

static mon_texture *load_image(void *user, mon_compositor *compositor, const char *name,
                               mon_scene_error *fault)
{
    (void)fault;
    mon_scene_file *file = user;
    const char *path = NULL;
    mon_image image;
    mon_error cause;
    if (!mon_scene_file_find_image(file, name, &path, &cause) ||
        !mon_image_load(path, &image, &cause)) {
        file->cause = cause;
        return NULL;
    }
    mon_gate_protect(mon_project_gate(file->project), path, "an image of the scene");
    mon_texture *texture = mon_texture_new(compositor, image.pixels, image.width, image.height, 0);
    mon_image_free(&image);
    return texture;
}

static bool load_pass(mon_scene_file *file, const mon_asset *asset, int pass)
{
    mon_image sheet = {0};
    mon_error cause;
    bool packed = mon_project_pack_pass(file->project, asset, pass, &sheet, &cause);
    if (!packed) {
        mon_plan_advise(&file->project->catalog, &cause);
        file->cause = cause;
    }
    bool loaded =
        packed && mon_sheet_load_pass(file->compositor, (int)asset->index, pass, sheet.pixels,
                                      sheet.width, sheet.height, 0) == MON_OK;
    mon_image_free(&sheet);
    return loaded;
}

static bool load_sheet(void *user, mon_compositor *compositor, int index, mon_scene_error *fault)
{
    (void)compositor;
    (void)fault;
    static const int drawn[] = {MON_PASS_COLOR, MON_PASS_SHADOW, MON_PASS_MASK};
    mon_scene_file *file = user;
    const mon_asset *asset = &file->project->catalog.assets[index];
    for (size_t i = 0; i < MON_COUNT_OF(drawn); i++)
        if (mon_asset_has_pass(asset, drawn[i]) && !load_pass(file, asset, drawn[i]))
            return false;
    return true;
}

static bool hint_at_asset(const mon_scene_file *file, const char *id, mon_error *error)
{
    if (!file->has_catalog)
        return MON_HINT(error, "no catalog.yaml was found; name the catalog with --catalog FILE");
    const mon_asset *asset = NULL;
    mon_error unknown = {0};
    mon_select_id(&file->project->catalog, id, &asset, &unknown);
    return MON_HINT(error, "%s", unknown.hint);
}

bool mon_scene_file_fail(const mon_scene_file *file, const mon_scene_error *fault, mon_error *error)
{
    const mon_error *cause = &file->cause;
    const char *colon = *fault->path ? ": " : "";
    if (*cause->message)
        return MON_FAIL(error, cause->kind, file->path, "%s%s%s%s%s", fault->path, colon,
                        cause->file, *cause->file ? ": " : "", cause->message) ||
               MON_HINT(error, "%s", cause->hint);
    mon_error_kind kind = fault->line ? MON_ERROR_SYNTAX : MON_ERROR_SCENE;
    mon_error_set(error, fault->past_limit ? MON_ERROR_LIMIT : kind, file->path,
                  (mon_mark){fault->line, fault->column}, "%s%s%s", fault->path, colon,
                  fault->message);
    return *fault->unknown_asset && hint_at_asset(file, fault->unknown_asset, error);
}

static bool load(mon_scene_file *file, const mon_buffer *text, mon_error *error)
{
    mon_gate_protect(mon_project_gate(file->project), file->path, "the scene");
    mon_scene_host host = {.load_image = load_image,
                           .load_sheet = load_sheet,
                           .user = file,
                           .check_image = check_image};
    mon_scene_error fault;
    file->scene =
        mon_scene_load(file->compositor, &host, text->data ? text->data : "", text->size, &fault);
    return file->scene || mon_scene_file_fail(file, &fault, error);
}

bool mon_scene_file_open(mon_scene_file *file, const char *path, mon_project *project,
                         mon_project_options options, mon_error *error)
{
    *file = (mon_scene_file){
        .path = path, .compositor = mon_allocated(mon_compositor_new(NULL)), .project = project};
    mon_buffer text = {0};
    bool opened = mon_file_read(path, MON_SCENE_MAX_TEXT, &text, error) &&
                  open_catalog(file, options, error) && add_sheets(file, error) &&
                  load(file, &text, error);
    mon_buffer_free(&text);
    return opened;
}

void mon_scene_file_close(mon_scene_file *file)
{
    mon_scene_free(file->scene);
    mon_compositor_free(file->compositor);
}

const char *mon_scene_file_unwritable_text(const mon_scene_file *file)
{
    mon_layer *layer = NULL;
    for (size_t i = 0; (layer = mon_layer_at(file->compositor, i)); i++) {
        const mon_element *element = NULL;
        for (size_t n = 0; (element = mon_element_at(layer, n)); n++) {
            const char *text = element->type == MON_ELEMENT_TEXT ? element->as.text.text : "";
            for (const char *at = text; *at; at++)
                if (!mon_font_has(*at) && *at != '\n')
                    return text;
        }
    }
    return NULL;
}
